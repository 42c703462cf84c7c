import QtQuick
import Hiki
import Hiki.Models

TitleBar {
    id: root

    required property GameModel game
    readonly property bool isLesson: game.lesson !== null

    signal menuRequested()

    title: game.title
    onBackTapped: Nav.back()

    PauseButton {
        game: root.game
    }

    IconButton {
        objectName: "hint"
        visible: root.game.againstComputer
        iconName: "hint"
        text: qsTr("Hint")
        enabled: root.game.view.mayAct
        onTapped: root.game.board.askForHint()
    }

    IconButton {
        objectName: "newGame"
        visible: !root.game.hasBoard
        iconName: "puzzle"
        text: qsTr("New game: players and rule sets")
        chosen: root.game.ruleSets.count > 0
        onTapped: Nav.open("setup/NewGamePage", {
            form: App.formFor(NewGameForm.DiceOnly)
        })
    }

    IconButton {
        objectName: "realDice"
        visible: root.game.atTheTable
        iconName: "hand"
        text: qsTr("Real dice")
        chosen: App.settings.realDice
        checkable: true
        onTapped: App.settings.realDice = !chosen
    }

    UndoButton {
        visible: !root.isLesson
        game: root.game
        onTapped: root.game.undo()
    }

    IconButton {
        objectName: "menu"
        visible: !root.isLesson
        iconName: "menu"
        text: qsTr("Menu")
        onTapped: root.menuRequested()
    }
}
