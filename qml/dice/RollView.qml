pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Who strikes whom and what that needs, beside the dice, which land one by one.
Row {
    id: root

    required property RollModel roll
    // Of a die.
    required property int size
    // Its width, in dice.
    readonly property real span: 2 + roll.state.faces.length * 1.2
    readonly property bool tumbling: roll.state.tumbling
    readonly property bool falling: tumbling && !roll.state.held
    property real flown: 0
    property real spun

    function landingTimeOf(die: int): int {
        return Theme.firstDie[roll.state.pace] + Math.min(die, roll.state.landings - 1) * Theme.nextDie[roll.state.pace];
    }

    spacing: size * 0.2
    Component.onCompleted: tumble.running = falling
    onFallingChanged: falling ? tumble.restart() : tumble.stop()

    NumberAnimation on spun {
        running: root.roll.state.held
        loops: Animation.Infinite
        from: 0
        to: 3600
        duration: to
    }

    NumberAnimation {
        id: tumble

        target: root
        property: "flown"
        from: 0
        to: duration
        duration: Theme.tumbleTime(root.roll)
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        rightPadding: root.size * 0.1
        spacing: root.size * 0.08

        Duel {
            id: duel

            objectName: "duel"
            art: root.roll.state.art
            victimArt: root.roll.state.victimArt
            kindIcon: root.roll.state.kindIcon
            size: root.size * 0.68
            ink: Theme.ivory
        }

        NeedDice {
            objectName: "need"
            x: (duel.width - width + size / 2) / 2
            targets: root.roll.state.need
            size: root.size * 0.38
            ink: Theme.ivory
        }
    }

    Each {
        model: root.roll.state.faces.length

        TumblingDie {
            objectName: "die" + index
            y: (root.height - height) / 2
            face: root.roll.state.faces[index] ?? 0
            target: root.roll.state.targets[index] ?? 0
            size: root.size
            flown: root.roll.state.held ? root.spun : root.flown
            toFly: root.roll.state.held ? 4000 - root.spun : root.tumbling ? root.landingTimeOf(index) - root.flown : 0
            judged: !root.tumbling
        }
    }
}
