import QtQuick
import Hiki

// Its one child is made when it is first `needed`, and then stays.
When {
    required property bool needed

    active: false
    onNeededChanged: active = active || needed
    Component.onCompleted: active = needed
}
