import QtQuick
import QtQuick.Templates as T
import Hiki

// The base of all that can be tapped: its ground, its focus ring and its least size.
T.AbstractButton {
    id: control

    property color color: Theme.surface
    property real radius: Theme.radius
    // It is shown by an outline as well as by colour.
    property bool chosen: false

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    padding: Theme.gap
    opacity: enabled ? 1 : Theme.disabledOpacity
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.checked: chosen
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        radius: control.radius
        color: control.chosen ? Theme.accentWash : control.color
        border.width: control.chosen ? 2 : 0
        border.color: Theme.accent

        Rectangle {
            anchors.fill: parent
            radius: control.radius
            color: Theme.pressWash
            opacity: control.down ? 1 : 0.4
            visible: control.down || control.hovered
        }

        FocusRing {
            radius: control.radius
            visible: control.visualFocus
        }
    }
}
