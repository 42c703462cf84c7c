import QtQuick
import Hiki

// A game in a list: its board, or dice for a game that has none.
Rectangle {
    id: root

    required property string placement
    required property int size
    property string iconName: "dice"

    implicitWidth: size
    implicitHeight: size
    radius: Theme.gap
    color: placement === "" ? Theme.raised : "transparent"

    MiniBoard {
        placement: root.placement
        size: root.size
    }

    Icon {
        anchors.centerIn: parent
        name: root.placement === "" ? root.iconName : ""
        color: Theme.accent
        size: root.size * 0.6
    }
}
