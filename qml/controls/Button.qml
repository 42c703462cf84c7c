import QtQuick
import Hiki

Pressable {
    id: control

    property string iconName
    property bool primary: false
    readonly property color ink: primary ? Theme.accentText : Theme.text

    color: primary ? Theme.accent : Theme.raised
    horizontalPadding: Theme.gap + Theme.tight
    verticalPadding: Theme.tight

    contentItem: ButtonLabel {
        text: control.text
        iconName: control.iconName
        ink: control.ink
    }
}
