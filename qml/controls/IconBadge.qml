import QtQuick
import Hiki

Rectangle {
    id: root

    // Even sizes keep the icon in the middle.
    required property int size
    required property string iconName

    width: size
    height: size
    radius: size / 2

    Icon {
        anchors.centerIn: parent
        name: root.iconName
        color: Theme.ivory
        size: Math.round(root.size * 0.38) * 2
    }
}
