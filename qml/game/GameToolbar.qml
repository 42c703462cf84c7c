import QtQuick
import Hiki
import Hiki.Models

TitleBar {
    id: root

    required property GameModel game
    readonly property bool isLesson: game.lesson !== null

    signal menuRequested()

    title: game.state.title
    onBackTapped: Nav.back()

    PauseButton {
        game: root.game
    }

    IconButton {
        objectName: "hint"
        visible: root.game.state.againstComputer && !root.game.state.atTheTable
        iconName: "hint"
        text: qsTr("Hint")
        enabled: root.game.board.state.mayAct
        onTapped: root.game.view.askForHint()
    }

    OwnDiceSwitch {
        visible: root.game.state.atTheTable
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
