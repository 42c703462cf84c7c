pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// What a strike needs, as faces: a plus after the last says "or more". A 0 is a blank die.
Row {
    id: root

    required property list<int> targets
    property int size: Theme.smallDie
    property color ink: Theme.text
    readonly property int last: targets[targets.length - 1] ?? 0

    spacing: Math.max(2, size / 12)

    Each {
        model: root.targets.length

        Die {
            required property int index

            face: root.targets[index] ?? 0
            size: root.size
            Accessible.name: qsTr("Die that needs %1").arg(face)
            Accessible.ignored: face === 0
        }
    }

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        opacity: root.last > 0 && root.last < 6 ? 1 : 0
        name: "plus"
        color: root.ink
        size: root.size * 0.5
    }
}
