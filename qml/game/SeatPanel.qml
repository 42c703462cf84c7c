import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// One player's own edge of a game face to face.
Item {
    id: root

    required property GameModel game
    required property PlayerModel player
    readonly property bool tall: height > width

    signal menuRequested()

    Console {
        anchors.fill: parent
        anchors.bottomMargin: edge.height + Theme.tight
        game: root.game
        seat: root.player
    }

    GridLayout {
        id: edge

        anchors.bottom: parent.bottom
        width: root.width
        columns: root.tall ? 1 : 2
        rowSpacing: Theme.tight
        columnSpacing: Theme.tight

        PlayerBar {
            Layout.fillWidth: true
            Layout.preferredHeight: root.tall ? Theme.row : Theme.touch
            player: root.player
        }

        Row {
            Layout.alignment: Qt.AlignRight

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
}
