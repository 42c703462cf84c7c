import QtQuick
import Hiki

// A player's place on the leaderboard, in the colour that stays with that player.
Rectangle {
    id: root

    required property int rank
    required property int hue

    implicitWidth: Theme.icon * Theme.textScale
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.lines[Math.max(0, hue - 1) % Theme.lines.length]

    Label {
        objectName: "sign"
        anchors.centerIn: parent
        text: root.rank
        color: Theme.accentText
        size: root.width * 0.55
        strong: true
        Accessible.ignored: true
    }
}
