import QtQuick
import Hiki

// It shows `value` and never changes it: set that in onTapped.
ListRow {
    id: control

    required property bool value

    Accessible.role: Accessible.CheckBox
    checkable: true
    ticked: value

    Rectangle {
        width: 44
        height: 26
        radius: height / 2
        color: control.value ? Theme.accent : Theme.raised
        border.color: control.value ? Theme.accent : Theme.muted

        Rectangle {
            x: control.value ? parent.width - width - y : y
            y: 4
            width: 18
            height: width
            radius: width / 2
            color: control.value ? Theme.accentText : Theme.muted

            Behavior on x {
                NumberAnimation {
                    duration: Theme.fade
                }
            }
        }
    }
}
