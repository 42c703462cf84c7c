import QtQuick
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property GameModel game
    required property Item page
    property bool offersSeating: false
    // The side for which it resigns and offers a draw.
    property bool forWhite: true

    title: qsTr("Menu")
    onVisibleChanged: game.covered = visible

    Heading {
        visible: winner.visible
        text: qsTr("End the game: who won?")
    }

    Segmented {
        id: winner

        objectName: "winner"
        visible: !root.game.state.hasBoard && root.game.state.canResign
        options: [root.game.white.state.name, qsTr("Draw"), root.game.black.state.name]
        current: -1
        onPicked: index => {
            root.close();
            index === 1 ? root.game.declareDraw() : root.game.declareWinner(index === 0);
        }
    }

    MenuRow {
        objectName: "armies"
        visible: !root.game.state.hasBoard && root.game.state.canResign
        iconName: "crown"
        text: qsTr("Armies")
        detail: qsTr("A pawn was promoted, or a count is wrong")
        onPicked: Nav.openSheet("table/ArmySheet", root.page, {
            game: root.game
        })
    }

    MenuRow {
        objectName: "names"
        iconName: "people"
        text: qsTr("Names in this game")
        onPicked: Nav.openSheet("setup/NamesSheet", root.page, {
            game: root.game
        })
    }

    MenuRow {
        objectName: "startEvening"
        visible: root.game.state.over && !root.game.state.computerWon && !root.game.lesson && root.game.state.eveningId === ""
        iconName: "flame"
        text: qsTr("Start an evening")
        onPicked: Nav.openSheet("evening/EveningSheet", root.page, {
            game: root.game
        })
    }

    MenuRow {
        objectName: "ruleSets"
        visible: !root.game.state.hasBoard
        iconName: "puzzle"
        text: qsTr("Change the rules")
        detail: root.game.state.fresh ? "" : qsTr("Starts a new game with the same players")
        onPicked: Nav.open("table/GameRulesPage", {
            game: root.game
        })
    }

    Heading {
        visible: root.offersSeating
        text: qsTr("Seating")
    }

    SeatingChoice {
        visible: root.offersSeating
        onPicked: root.close()
    }

    MenuRow {
        objectName: "turnBoard"
        visible: root.game.state.hasBoard
        iconName: "rotate"
        text: qsTr("Turn the board")
        onPicked: {
            if (root.game.state.atTheTable)
                App.settings.tableTurns = (App.settings.tableTurns + 1) & 3;
            else
                root.game.turnBoard();
        }
    }

    MenuRow {
        objectName: "turnList"
        visible: root.game.state.hasBoard
        iconName: "list"
        text: qsTr("Turn list")
        onPicked: root.game.view.lookFurther(0)
    }

    MenuRow {
        objectName: "correct"
        visible: root.game.state.canCorrect
        iconName: "edit"
        text: root.game.state.hasBoard ? qsTr("Correct the board") : qsTr("Switch to Follow the board")
        onPicked: {
            App.editBoardOf(root.game);
            Nav.open("setup/EditorPage", {
                game: root.game
            });
        }
    }

    MenuRow {
        objectName: "toDiceOnly"
        visible: root.game.state.canSwitchToDiceOnly
        iconName: "dice"
        text: qsTr("Switch to Dice only")
        onPicked: root.game.switchToDiceOnly()
    }

    MenuRow {
        objectName: "menuHint"
        visible: (!root.game.state.againstComputer || root.game.state.atTheTable) && root.game.board.state.mayAct
        iconName: "hint"
        text: qsTr("Hint")
        onPicked: root.game.view.askForHint()
    }

    MenuRow {
        objectName: "claimDraw"
        visible: root.game.state.canClaimDraw
        iconName: "draw"
        text: qsTr("Claim a draw")
        onPicked: root.game.claimDraw()
    }

    MenuRow {
        objectName: "offerDraw"
        visible: resign.visible && !root.game.state.againstComputer && !root.game.state.canClaimDraw
        iconName: "draw"
        text: qsTr("Offer a draw")
        onPicked: root.game.offerDraw(root.forWhite)
    }

    MenuRow {
        id: resign

        objectName: "resign"
        visible: root.game.state.hasBoard && root.game.state.canResign
        iconName: "flag"
        text: qsTr("Resign")
        onPicked: root.game.resign(root.forWhite)
    }

    MenuRow {
        objectName: "rules"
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
        iconName: "settings"
        text: qsTr("Settings")
        onPicked: Nav.open("settings/SettingsPage", {})
    }

    MenuRow {
        objectName: "home"
        iconName: "home"
        text: qsTr("Home")
        onPicked: Nav.home()
    }
}
