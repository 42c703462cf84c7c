import QtQuick
import Hiki

// What is written on a square above its piece. It is turned to stand upright for the reader.
Item {
    id: root

    required property int key
    required property string odds
    required property bool removal
    readonly property int textSize: Math.min(Math.max(10, width * 0.18) * Theme.textScale, Math.max(8, width * 0.27))

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        visible: root.odds !== ""
        width: oddsLabel.width + root.textSize * 0.6
        height: oddsLabel.height
        radius: height / 2
        color: Theme.ember

        Label {
            id: oddsLabel

            anchors.centerIn: parent
            text: root.odds
            size: root.textSize
            color: Theme.ivory
            strong: true
            Accessible.ignored: true
        }
    }

    Icon {
        visible: root.removal
        name: root.removal ? "close" : ""
        color: Theme.ember
        size: root.width
    }
}
