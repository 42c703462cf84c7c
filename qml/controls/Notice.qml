import QtQuick
import Hiki

// Why something did not work.
Paragraph {
    padding: Theme.tight
    leftPadding: Theme.icon + Theme.gap
    lineHeight: 1
    color: Theme.danger
    size: Theme.smallText
    Accessible.role: Accessible.AlertMessage

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: "warning"
        color: Theme.danger
    }
}
