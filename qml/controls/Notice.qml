import QtQuick
import QtQuick.Layouts
import Hiki

// Why something did not work. It takes no room while it has no text.
RowLayout {
    id: root

    required property string text

    Layout.fillWidth: true
    visible: text !== ""
    spacing: Theme.gap

    Icon {
        name: "warning"
        color: Theme.danger
    }

    Label {
        Layout.fillWidth: true
        text: root.text
        color: Theme.danger
        size: Theme.smallText
        Accessible.role: Accessible.AlertMessage
    }
}
