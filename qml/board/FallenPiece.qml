import QtQuick
import Hiki

// A piece that has been hit topples. A king stays where it fell, and the board darkens.
Item {
    id: root

    required property int key
    required property string art
    required property bool king
    required property point centre
    required property int cell
    required property int upright
    // From 0, standing, to 1, lying.
    property real fall

    objectName: "fallen " + art

    NumberAnimation on fall {
        from: 0
        to: 1
        duration: Theme.topple * (root.king ? 2 : 1)
        easing.type: Easing.OutBounce
    }

    Rectangle {
        anchors.fill: parent
        visible: root.king
        color: Theme.veil
        opacity: root.fall
    }

    Item {
        // It falls towards the middle, clear of a striker that takes its square.
        readonly property real slide: root.fall * root.cell * (root.king ? 0 : 0.3)

        x: root.centre.x + (root.centre.x < root.width / 2 ? slide : -slide)
        y: root.centre.y + (root.centre.y < root.height / 2 ? slide : -slide)
        rotation: root.upright + root.fall * 90

        Rectangle {
            anchors.centerIn: parent
            visible: root.king
            width: root.cell * root.fall
            height: width
            radius: width / 2
            color: Theme.trayGlow
            border.width: root.cell * 0.06
            border.color: Theme.ember
        }

        PieceImage {
            anchors.centerIn: parent
            art: root.art
            size: root.cell
            scale: root.king ? 1 : 1 - root.fall * 0.2
            opacity: root.king ? 1 : 1 - root.fall * 0.3
        }
    }
}
