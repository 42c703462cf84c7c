import QtQuick
import QtQuick.Layouts

// It takes no room while it has no text.
Label {
    Layout.fillWidth: true
    visible: text !== ""
    lineHeight: 1.15
}
