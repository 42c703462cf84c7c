import QtQuick
import Hiki
import Hiki.Models

// One player's own edge of a game face to face.
Item {
    id: root

    required property GameModel game
    required property PlayerModel player
    required property int barHeight
    // Whether the buttons get a line of their own.
    required property bool twoLines
    required property bool takesLog
    readonly property int edgeHeight: barHeight + (twoLines ? Theme.touch : 0)

    signal menuRequested()

    Console {
        width: root.width
        height: root.height - root.edgeHeight - Theme.tight
        visible: height >= Theme.touch
        game: root.game
        seat: root.player
        takesLog: root.takesLog
    }

    PlayerBar {
        y: root.height - root.edgeHeight
        width: root.twoLines ? root.width : buttons.x
        height: root.barHeight
        player: root.player
    }

    Row {
        id: buttons

        x: root.width - width
        y: root.height - (root.twoLines ? height : (root.barHeight + height) / 2)

        PauseButton {
            game: root.game
        }

        UndoButton {
            game: root.game
            text: qsTr("Ask for a take-back")
            onTapped: root.game.undoFor(root.player.white)
        }

        IconButton {
            objectName: "menu"
            iconName: "menu"
            text: qsTr("Menu")
            onTapped: root.menuRequested()
        }
    }
}
