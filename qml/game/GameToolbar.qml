import QtQuick
import Hiki
import Hiki.Models

TitleBar {
    id: root

    required property BoardGame game
    readonly property bool isLesson: game instanceof LessonGame

    signal menuRequested()

    onBackClicked: Nav.back()

    PauseButton {
        game: root.game
    }

    IconButton {
        objectName: "hint"
        visible: root.game.againstComputer
        iconName: "hint"
        text: qsTr("Hint")
        enabled: root.game.view.mayAct
        onClicked: root.game.askForHint()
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
        onClicked: root.menuRequested()
    }
}
