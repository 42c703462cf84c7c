import QtQuick
import QtQuick.Layouts
import Hiki

// An icon, a title and a line about it. Children stand at its end.
Pressable {
    id: control

    property string iconName
    property string detail
    property int titleSize: Theme.bodyText
    default property alias trailing: tail.data

    Layout.fillWidth: true
    horizontalPadding: Theme.margin - Theme.tight
    rightPadding: horizontalPadding + (tail.width > 0 ? tail.width + Theme.gap : 0)
    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Theme.margin - Theme.tight

        Icon {
            visible: control.iconName !== ""
            name: control.iconName
            color: Theme.accent
            size: Math.max(Theme.icon, control.titleSize * 1.5)
        }

        ColumnBox {
            spacing: 2

            Label {
                Layout.fillWidth: true
                text: control.text
                size: control.titleSize
                strong: true
                Accessible.ignored: true
            }

            Label {
                Layout.fillWidth: true
                visible: text !== ""
                text: control.detail
                size: Theme.smallText
                muted: true
                Accessible.ignored: true
            }
        }
    }

    Row {
        id: tail

        x: control.width - width - control.leftPadding
        anchors.verticalCenter: parent.verticalCenter
    }
}
