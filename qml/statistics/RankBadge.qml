import QtQuick
import Hiki

// A player's place on the leaderboard, in the colour of that player's line.
Rectangle {
    id: root

    required property int rank
    readonly property bool coloured: rank <= Theme.lines.length

    implicitWidth: Theme.icon * Theme.textScale
    implicitHeight: implicitWidth
    radius: width / 2
    color: coloured ? Theme.lines[Math.max(0, rank - 1)] : Theme.raised

    Label {
        objectName: "sign"
        anchors.centerIn: parent
        text: root.rank
        color: root.coloured ? Theme.accentText : Theme.text
        size: root.width * 0.55
        strong: true
        Accessible.ignored: true
    }
}
