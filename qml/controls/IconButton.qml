import QtQuick
import Hiki

// Its text is for screen readers.
Pressable {
    id: control

    required property string iconName
    property color ink: Theme.text
    // In a bar its ground keeps clear of the window's edge and of its neighbours.
    readonly property int inset: color.a === 0 ? Theme.tight : 0

    color: "transparent"
    topInset: inset
    bottomInset: inset
    leftInset: inset
    rightInset: inset

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            name: control.iconName
            color: control.ink
        }
    }
}
