import QtQuick
import QtQuick.Layouts
import Hiki

// What a sheet shows: a title, and a column that scrolls.
ColumnLayout {
    id: root

    required property string title
    property alias items: column.items

    signal closeWanted()

    spacing: 0
    Accessible.role: Accessible.Dialog
    Accessible.name: title

    RowLayout {
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.tight
        Layout.topMargin: Theme.tight

        FittedLabel {
            Layout.fillWidth: true
            text: root.title
            size: Theme.headingText
            strong: true
        }
        IconButton {
            objectName: "close"
            iconName: "close"
            text: qsTr("Close")
            onTapped: root.closeWanted()
        }
    }
    ScrollColumn {
        id: column

        Layout.fillWidth: true
        Layout.fillHeight: true
        margin: Theme.gap + Theme.tight
    }
}
