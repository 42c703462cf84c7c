import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The base of all that can be tapped: its ground, its focus ring and its least size. Use `tapped`,
// which leaves out the second tap of a double tap, and one that lands on a control that has just
// appeared or changed.
T.AbstractButton {
    id: control

    property color color: Theme.surface
    property real radius: Theme.radius
    // It is shown by an outline as well as by colour.
    property bool chosen: false
    property bool ticked: chosen
    // Whether the next tap may come at once in the same place.
    property bool repeats: autoRepeat
    property real changedAt: App.taps.timeOfChange()
    // Qt tells a screen reader the wrong place for an item that stands on its head. So where its
    // parents turn it over, the control turns itself back, and only what it shows stays turned.
    readonly property bool upsideDown: {
        let turn = 0;
        for (let item = parent; item; item = item.parent)
            turn += item.rotation;
        return turn % 360 === 180;
    }
    default property alias items: face.data

    signal tapped()

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    padding: Theme.gap
    opacity: enabled ? 1 : Theme.disabledOpacity
    focusPolicy: Qt.TabFocus
    hoverEnabled: !App.taps.byTouch
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: tapped()
    Accessible.onToggleAction: tapped()
    // A screen reader is told `checked`, which must follow `ticked` and never change by itself.
    checked: ticked
    onToggled: checked = Qt.binding(() => ticked)
    rotation: upsideDown ? 180 : 0
    onTextChanged: changedAt = App.taps.timeOfChange()
    onVisibleChanged: changedAt = App.taps.timeOfChange()
    onEnabledChanged: changedAt = App.taps.timeOfChange()
    onClicked: {
        if (!App.taps.isMeantFor(changedAt))
            return;
        if (repeats)
            App.taps.expectAnother();
        tapped();
    }
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Component.onCompleted: {
        if (contentItem)
            contentItem.rotation = Qt.binding(() => control.rotation);
    }

    data: Item {
        id: face

        anchors.fill: parent
        rotation: control.rotation
    }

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
            visible: control.down || control.hovered && control.hoverEnabled
        }

        FocusRing {
            radius: control.radius
            visible: control.visualFocus
        }
    }
}
