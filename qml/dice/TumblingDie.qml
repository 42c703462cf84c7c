import QtQuick
import Hiki

// One die of the roll being shown. The faces that flash by are for show: the roll is already made.
Item {
    id: root

    required property int index
    required property int face
    required property int target
    required property int size
    // From 0, in the air, to 1, at rest.
    required property real progress
    required property bool settled
    property color ink: Theme.ivory
    readonly property real unrest: Math.pow(1 - progress, 2)

    implicitWidth: size
    implicitHeight: size + mark.height + Theme.tight

    Die {
        x: root.unrest * root.size * (root.index - 1) * 0.6
        y: -Math.abs(Math.sin(root.progress * Math.PI * 2.5 + root.index)) * root.unrest * root.size * 0.7
        size: root.size
        face: root.progress > 0.85 ? root.face : (Math.floor(root.progress * 11) * 5 + root.index * 2) % 6 + 1
        rotation: root.unrest * (root.index % 2 === 0 ? -400 : 330)
        pipColor: root.settled && root.face >= root.target ? Theme.moss : Theme.ink
    }

    Row {
        id: mark

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        spacing: 2

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.settled
            name: root.face >= root.target ? "check" : "close"
            color: root.ink
            size: label.size
        }

        Label {
            id: label

            text: root.target < 6 ? root.target + "+" : root.target
            size: Math.max(Theme.smallText, root.size * 0.24)
            color: root.ink
            strong: true
        }
    }
}
