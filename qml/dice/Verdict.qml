import QtQuick
import Hiki
import Hiki.Models

// A loud hit, or a quiet miss. It keeps its room while the dice tumble.
Row {
    id: root

    required property RollModel roll
    required property int size
    readonly property bool shown: !roll.state.tumbling
    readonly property bool loud: shown && roll.state.hit
    readonly property color ink: loud ? Theme.trayHit : Theme.dieEdge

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
        name: root.loud ? "hit" : "miss"
        color: root.ink
        size: label.size
    }

    Label {
        id: label

        objectName: "verdict"
        height: Math.max(implicitHeight, root.size * 1.25)
        text: root.loud ? qsTr("HIT") : qsTr("Miss")
        color: root.ink
        size: Math.max(Theme.smallText, root.size * (root.loud ? 1 : 0.6))
        font.weight: root.loud ? Font.Black : Font.Normal
        Accessible.ignored: !root.shown
    }
}
