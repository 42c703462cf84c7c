import QtQuick
import Hiki

// It shows `value` and never changes it: set that in onTapped.
ListRow {
    id: control

    required property bool value

    Accessible.role: Accessible.CheckBox
    checkable: true
    ticked: value

    Switch {
        on: control.value
    }
}
