import QtQuick
import Hiki

// The picture of a switch.
Rectangle {
    id: root

    required property bool on

    width: 44
    height: 26
    radius: height / 2
    color: on ? Theme.accent : Theme.raised
    border.color: on ? Theme.accent : Theme.muted

    Rectangle {
        x: root.on ? root.width - width - y : y
        y: 4
        width: 18
        height: width
        radius: width / 2
        color: root.on ? Theme.accentText : Theme.muted

        Behavior on x {
            NumberAnimation {
                duration: Theme.fade
            }
        }
    }
}
