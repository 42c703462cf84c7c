import QtQuick
import Hiki

// A small number at the right edge of its parent.
Rectangle {
    id: root

    property alias text: number.text

    anchors.right: parent.right
    anchors.margins: 2
    width: Math.max(height, number.width + Theme.tight)
    height: number.height
    radius: height / 2
    color: Theme.ink

    Label {
        id: number

        anchors.centerIn: parent
        size: Math.max(Theme.smallText, root.parent.height * 0.2)
        color: Theme.ivory
        strong: true
        Accessible.ignored: true
    }
}
