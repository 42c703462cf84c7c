import QtQuick
import QtQuick.Layouts

Label {
    Layout.fillWidth: true
    lineHeight: 1.15
}
