pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A player's name, taken pieces, danger and time.
Card {
    id: root

    required property PlayerModel player
    readonly property int tileSize: Math.min(height - Theme.gap, 40)
    readonly property bool twoLines: height >= Theme.row
    readonly property bool narrow: width < 330

    color: player.state.onTurn ? Theme.accentWash : Theme.surface
    border.width: player.state.onTurn ? 2 : 0
    border.color: Theme.accent
    Accessible.role: Accessible.Grouping
    Accessible.name: player.state.onTurn ? qsTr("%1, to play").arg(player.state.name) : player.state.name

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: (root.height - root.tileSize) / 2
        anchors.rightMargin: Theme.gap
        spacing: root.narrow ? Theme.tight : Theme.gap

        PieceTile {
            art: root.player.white ? "white-king" : "black-king"
            size: root.tileSize
        }

        Item {
            id: room

            Layout.fillWidth: true
            Layout.fillHeight: true

            NameLabel {
                id: name

                y: (room.height - height - (root.twoLines && taken.width > 0 ? taken.height : 0)) / 2
                width: Math.min(implicitWidth, root.twoLines ? room.width : Math.max(Math.min(room.width, Theme.row), room.width - taken.width - Theme.gap))
                visible: room.width > Theme.touch
                text: root.player.state.name
            }

            TakenPieces {
                id: taken

                x: root.twoLines ? 0 : name.width + Theme.gap
                y: root.twoLines ? name.y + name.height : (room.height - height) / 2
                scale: Math.min(1, (room.width - x) / Math.max(1, width))
                transformOrigin: Item.Left
                opacity: scale > 0.5 ? 1 : 0
                player: root.player
                size: 22
            }
        }

        Label {
            objectName: "risk"
            Layout.preferredWidth: Math.min(implicitWidth, root.width * 0.3)
            Layout.fillHeight: true
            visible: root.player.inDanger
            horizontalAlignment: Text.AlignRight
            fontSizeMode: Text.Fit
            minimumPixelSize: 7
            wrapMode: Text.WordWrap
            text: qsTr("king in danger")
            size: Theme.smallText
            color: Theme.danger
            strong: true
        }

        Label {
            id: time

            objectName: "time"
            visible: text !== ""
            text: root.player.time
            size: Math.max(Theme.bodyText, Math.min(root.height * 0.74, root.width / (text.length > 5 ? 11 : 8.5)))
            color: root.player.timeIsLow ? Theme.danger : Theme.text
            strong: true
        }
    }
}
