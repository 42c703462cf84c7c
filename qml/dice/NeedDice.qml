pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// What a strike needs, as faces: a plus after the last says "or more".
Row {
    id: root

    required property list<int> targets
    property int size: Theme.smallDie
    property color ink: Theme.text

    spacing: 2

    Repeater {
        model: root.targets.length

        Die {
            required property int index

            face: root.targets[index] ?? 0
            size: root.size
            Accessible.name: qsTr("Die that needs %1").arg(face)
        }
    }

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        opacity: root.targets[root.targets.length - 1] < 6 ? 1 : 0
        name: "plus"
        color: root.ink
        size: root.size * 0.5
    }
}
