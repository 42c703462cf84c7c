import QtQuick
import Hiki

// A button's text, and its icon where there is room for both.
Item {
    id: root

    required property string text
    required property string iconName
    required property color ink
    readonly property int iconSpace: iconName === "" ? 0 : Theme.icon + Theme.gap
    readonly property int needed: Math.ceil(metrics.advanceWidth) + iconSpace + 2
    readonly property bool showsIcon: iconSpace > 0 && width >= needed

    implicitWidth: needed
    implicitHeight: Theme.icon

    TextMetrics {
        id: metrics

        font: label.font
        text: root.text
    }

    Icon {
        x: Math.round((root.width - root.needed) / 2)
        anchors.verticalCenter: parent.verticalCenter
        visible: root.showsIcon
        name: root.iconName
        color: root.ink
    }

    Label {
        id: label

        anchors.fill: parent
        anchors.leftMargin: root.showsIcon ? root.iconSpace : 0
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        minimumPixelSize: 11
        text: root.text
        color: root.ink
        strong: true
        Accessible.ignored: true
    }
}
