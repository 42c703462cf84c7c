import QtQuick
import Hiki

// A number or a word on a ground of its own. What it lies on tells a screen reader the same.
Rectangle {
    property alias text: label.text
    property alias size: label.size
    property alias ink: label.color

    implicitWidth: Math.max(height, label.width + size * 0.6)
    implicitHeight: label.height
    radius: height / 2
    color: Theme.ink

    Label {
        id: label

        objectName: "sign"
        anchors.centerIn: parent
        size: Theme.smallText
        color: Theme.ivory
        strong: true
        Accessible.ignored: true
    }
}
