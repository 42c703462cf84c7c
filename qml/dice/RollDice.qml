pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// The dice of a RollModel, tumbling and then at rest.
Row {
    id: root

    required property RollModel roll
    required property int size
    property color ink: Theme.ivory
    readonly property bool tumbling: roll.tumbling
    property real progress: 1

    spacing: size * 0.16
    onTumblingChanged: tumbling ? tumble.restart() : tumble.complete()

    NumberAnimation {
        id: tumble

        target: root
        property: "progress"
        from: 0
        to: 1
        duration: Theme.tumble[root.roll.pace]
    }

    Each {
        model: root.roll.faces.length

        TumblingDie {
            face: root.roll.faces[index] ?? 0
            target: root.roll.targets[index] ?? 0
            size: root.size
            progress: root.progress
            settled: !root.tumbling
            ink: root.ink
        }
    }
}
