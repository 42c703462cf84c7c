import QtQuick
import Hiki

// Its text is for screen readers.
Pressable {
    id: control

    required property string iconName
    property color ink: Theme.text

    color: "transparent"

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            name: control.iconName
            color: control.ink
        }
    }
}
