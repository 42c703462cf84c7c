import QtQuick
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property BoardGame game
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
        onPicked: root.game.lookFurther(0)
    }

    MenuRow {
        objectName: "correct"
        sheet: root
        visible: root.game.atTheTable && root.game.canCorrect
        iconName: "edit"
        text: qsTr("Correct the board")
        onPicked: {
            App.editCurrentBoard();
            Nav.open("setup/EditorPage", {
                midGame: true
            });
        }
    }

    MenuRow {
        objectName: "menuHint"
        sheet: root
        visible: !root.game.againstComputer && root.game.view.mayAct
        iconName: "hint"
        text: qsTr("Hint")
        onPicked: root.game.askForHint()
    }

    MenuRow {
        objectName: "claimDraw"
        sheet: root
        visible: root.game.courtesies.canClaimDraw
        iconName: "draw"
        text: qsTr("Claim a draw")
        onPicked: root.game.courtesies.claimDraw()
    }

    MenuRow {
        objectName: "offerDraw"
        sheet: root
        visible: !root.game.over && !root.game.againstComputer && !root.game.courtesies.canClaimDraw
        iconName: "draw"
        text: qsTr("Offer a draw")
        onPicked: root.game.courtesies.offerDraw(root.forWhite)
    }

    MenuRow {
        objectName: "resign"
        sheet: root
        visible: !root.game.over
        iconName: "flag"
        text: qsTr("Resign")
        onPicked: root.game.courtesies.resign(root.forWhite)
    }

    CommonMenuRows {
        sheet: root
        game: root.game
    }
}
