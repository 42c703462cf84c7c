import QtQuick
import Hiki

Rectangle {
    anchors.fill: parent
    radius: Theme.radius
    color: "transparent"
    border.width: 3
    border.color: Theme.text
}
