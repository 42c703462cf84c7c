import QtQuick
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property GameModel game
    property bool offersSeating: false
    // The side for which it resigns and offers a draw.
    property bool forWhite: true

    signal turnRequested()
    signal armiesWanted()

    title: qsTr("Menu")
    onVisibleChanged: game.covered = visible

    Heading {
        visible: winner.visible
        text: qsTr("End the game: who won?")
    }

    Segmented {
        id: winner

        objectName: "winner"
        visible: !root.game.hasBoard && root.game.canResign
        options: [root.game.white.name, qsTr("Draw"), root.game.black.name]
        current: -1
        onPicked: index => {
            root.close();
            index === 1 ? root.game.declareDraw() : root.game.declareWinner(index === 0);
        }
    }

    MenuRow {
        objectName: "armies"
        sheet: root
        visible: !root.game.hasBoard && root.game.canResign
        iconName: "crown"
        text: qsTr("Armies")
        detail: qsTr("A pawn was promoted, or a count is wrong")
        onPicked: root.armiesWanted()
    }

    MenuRow {
        objectName: "names"
        sheet: root
        visible: root.game.atTheTable
        iconName: "people"
        text: qsTr("Names in this game")
        onPicked: root.game.namesWanted(false)
    }

    SeatingChoice {
        visible: root.offersSeating
        onPicked: root.close()
    }

    MenuRow {
        objectName: "turnBoard"
        sheet: root
        visible: root.game.hasBoard
        iconName: "rotate"
        text: qsTr("Turn the board")
        onPicked: root.turnRequested()
    }

    MenuRow {
        objectName: "turnList"
        sheet: root
        visible: root.game.hasBoard
        iconName: "list"
        text: qsTr("Turn list")
        onPicked: root.game.board.lookFurther(0)
    }

    MenuRow {
        objectName: "correct"
        sheet: root
        visible: root.game.canCorrect
        iconName: "edit"
        text: root.game.hasBoard ? qsTr("Correct the board") : qsTr("Switch to Follow the board")
        onPicked: {
            App.editBoardOf(root.game);
            Nav.open("setup/EditorPage", {
                game: root.game
            });
        }
    }

    MenuRow {
        objectName: "toDiceOnly"
        sheet: root
        visible: root.game.canSwitchToDiceOnly
        iconName: "dice"
        text: qsTr("Switch to Dice only")
        onPicked: root.game.switchToDiceOnly()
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
        visible: resign.visible && !root.game.againstComputer && !root.game.canClaimDraw
        iconName: "draw"
        text: qsTr("Offer a draw")
        onPicked: root.game.offerDraw(root.forWhite)
    }

    MenuRow {
        id: resign

        objectName: "resign"
        sheet: root
        visible: root.game.hasBoard && root.game.canResign
        iconName: "flag"
        text: qsTr("Resign")
        onPicked: root.game.resign(root.forWhite)
    }

    MenuRow {
        objectName: "rules"
        sheet: root
        iconName: "book"
        text: qsTr("Rules")
        detail: root.game.ruleSetNames
        onPicked: {
            App.showRulesOf(root.game);
            Nav.open("learn/LearnPage", {
                tab: 1
            });
        }
    }

    MenuRow {
        objectName: "settings"
        sheet: root
        iconName: "settings"
        text: qsTr("Settings")
        onPicked: Nav.open("settings/SettingsPage", {})
    }

    MenuRow {
        objectName: "home"
        sheet: root
        iconName: "home"
        text: qsTr("Home")
        onPicked: Nav.home()
    }
}
