import QtQuick
import Hiki

// What is written on a square above its piece. It is turned to stand upright for the reader.
Item {
    id: root

    required property int key
    required property string odds
    required property bool removal

    Badge {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        visible: root.odds !== ""
        color: Theme.ember
        text: root.odds
        size: Math.min(Math.max(10, root.width * 0.18) * Theme.textScale, Math.max(8, root.width * 0.27))
    }

    Icon {
        visible: root.removal
        name: root.removal ? "close" : ""
        color: Theme.ember
        size: root.width
    }
}
