import QtQuick
import Hiki
import Hiki.Models

// HIT or MISS. It keeps its room while the dice tumble.
Row {
    id: root

    required property RollModel roll
    required property int size
    readonly property bool shown: !roll.tumbling
    readonly property color ink: roll.hit ? Theme.trayHit : Theme.ivory

    spacing: size * 0.2
    opacity: shown ? 1 : 0
    scale: shown ? 1 : 0.6

    Behavior on scale {
        enabled: root.shown

        NumberAnimation {
            duration: Theme.fade
            easing.type: Easing.OutBack
        }
    }

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: root.shown && root.roll.hit ? "hit" : "miss"
        color: root.ink
        size: root.size
    }

    Label {
        objectName: "verdict"
        text: root.shown && root.roll.hit ? qsTr("HIT") : qsTr("MISS")
        color: root.ink
        size: Math.max(Theme.smallText, root.size)
        font.weight: Font.Black
        Accessible.ignored: !root.shown
    }
}
