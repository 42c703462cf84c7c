import QtQuick
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property GameModel game
    required property bool offersSeating
    // The side for which it resigns and offers a draw.
    property bool forWhite: true

    signal turnRequested()

    title: qsTr("Menu")

    SeatingChoice {
        visible: root.offersSeating
        onPicked: root.close()
    }

    MenuRow {
        objectName: "turnBoard"
        sheet: root
        iconName: "rotate"
        text: qsTr("Turn the board")
        onPicked: root.turnRequested()
    }

    MenuRow {
        objectName: "turnList"
        sheet: root
        iconName: "list"
        text: qsTr("Turn list")
        onPicked: root.game.board.lookFurther(0)
    }

    MenuRow {
        objectName: "correct"
        sheet: root
        visible: root.game.canCorrect
        iconName: "edit"
        text: qsTr("Correct the board")
        onPicked: {
            App.editBoardOf(root.game);
            Nav.open("setup/EditorPage", {
                game: root.game
            });
        }
    }

    MenuRow {
        objectName: "menuHint"
        sheet: root
        visible: !root.game.againstComputer && root.game.view.mayAct
        iconName: "hint"
        text: qsTr("Hint")
        onPicked: root.game.board.askForHint()
    }

    MenuRow {
        objectName: "claimDraw"
        sheet: root
        visible: root.game.canClaimDraw
        iconName: "draw"
        text: qsTr("Claim a draw")
        onPicked: root.game.claimDraw()
    }

    MenuRow {
        objectName: "offerDraw"
        sheet: root
        visible: root.game.canResign && !root.game.againstComputer && !root.game.canClaimDraw
        iconName: "draw"
        text: qsTr("Offer a draw")
        onPicked: root.game.offerDraw(root.forWhite)
    }

    MenuRow {
        objectName: "resign"
        sheet: root
        visible: root.game.canResign
        iconName: "flag"
        text: qsTr("Resign")
        onPicked: root.game.resign(root.forWhite)
    }

    CommonMenuRows {
        sheet: root
        game: root.game
    }
}
