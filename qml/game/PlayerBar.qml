pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A player's name, lost pieces, king's risk and time.
Card {
    id: root

    required property PlayerModel player
    readonly property int tileSize: Math.min(height - Theme.gap, 40)
    readonly property bool narrow: width < 330

    color: player.onTurn ? Theme.accentWash : Theme.surface
    border.width: player.onTurn ? 2 : 0
    border.color: Theme.accent
    Accessible.role: Accessible.Grouping
    Accessible.name: player.onTurn ? qsTr("%1, to play").arg(player.name) : player.name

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

                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, room.width)
                visible: room.width > Theme.touch
                text: root.player.name
            }

            LostPieces {
                anchors.verticalCenter: parent.verticalCenter
                x: name.width + Theme.gap
                room: room.width - x
                size: Math.min(root.tileSize, 26) - 2
                pieces: root.player.lost
            }
        }

        Icon {
            visible: root.player.risk !== ""
            name: root.player.inDanger ? "warning" : "crown"
            color: risk.color
            size: Theme.smallIcon
        }

        Label {
            id: risk

            objectName: "risk"
            visible: root.player.risk !== ""
            text: root.narrow || root.width < 420 && time.visible ? root.player.risk : Accessible.name
            size: Theme.smallText
            color: root.player.inDanger ? Theme.danger : Theme.muted
            strong: root.player.inDanger
            Accessible.name: qsTr("king's risk %1").arg(root.player.risk)
        }

        Label {
            id: time

            objectName: "time"
            visible: text !== ""
            text: root.player.time
            size: Math.min(root.height * 0.74, root.width / (text.length > 5 ? 11 : 8.5))
            color: root.player.timeIsLow ? Theme.danger : Theme.text
            strong: true
        }
    }
}
