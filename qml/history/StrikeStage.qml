import QtQuick
import Hiki
import Hiki.Models

// Stands where the board would, in the replay of a game that has none.
Card {
    id: root

    required property Replay replay
    readonly property bool strike: replay.shown.victimArt !== ""
    readonly property int unit: Math.max(24, Math.min(width / 5.5, height / 4.6, 120))

    Column {
        anchors.centerIn: parent
        spacing: root.unit / 4

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: !root.strike
            name: "dice"
            color: Theme.accent
            size: root.unit * 1.5
        }

        Duel {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.strike
            art: root.replay.shown.art
            victimArt: root.replay.shown.victimArt
            kindIcon: root.replay.shown.kindIcon
            size: root.unit * 1.4
        }

        RolledDice {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.strike
            faces: root.replay.shown.faces
            targets: root.replay.shown.targets
            hit: root.replay.shown.hit
            size: root.unit
        }

        Label {
            objectName: "stageVerdict"
            anchors.horizontalCenter: parent.horizontalCenter
            text: !root.strike ? qsTr("Dice only") : root.replay.shown.hit ? qsTr("HIT") : qsTr("MISS")
            color: root.replay.shown.hit ? Theme.good : Theme.muted
            size: Math.max(Theme.smallText, root.unit * 0.55)
            font.weight: root.strike ? Font.Black : Font.DemiBold
        }
    }
}
