import QtQuick
import Hiki
import Hiki.Models

TitleBar {
    id: root

    required property GameModel game
    readonly property bool isLesson: game.lesson !== null

    signal menuRequested()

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

    RealDiceButton {
        visible: root.game.atTheTable
    }

    UndoButton {
        visible: !root.isLesson
        game: root.game
    }

    IconButton {
        objectName: "menu"
        visible: !root.isLesson
        iconName: "menu"
        text: qsTr("Menu")
        onTapped: root.menuRequested()
    }
}
