import QtQuick
import QtQuick.Layouts
import Hiki

// Says what will appear on a page. Its children are the ways to it.
ScrollColumn {
    id: root

    required property string iconName
    required property string title
    required property string text

    widest: Theme.sheetWidth - 2 * Theme.wideGap
    centred: true

    Rectangle {
        Layout.alignment: Qt.AlignHCenter
        Layout.bottomMargin: Theme.gap
        visible: root.height > 400
        implicitWidth: 2 * Theme.touch
        implicitHeight: implicitWidth
        radius: width / 2
        color: Theme.accentWash

        Icon {
            anchors.centerIn: parent
            name: root.iconName
            color: Theme.accent
            size: Theme.touch
        }
    }

    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: root.title
        size: Theme.headingText
        strong: true
    }

    Paragraph {
        Layout.bottomMargin: Theme.margin
        horizontalAlignment: Text.AlignHCenter
        text: root.text
        muted: true
    }
}
