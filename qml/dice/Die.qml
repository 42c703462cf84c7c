pragma ComponentBehavior: Bound
import QtQuick
import Hiki

Rectangle {
    id: root

    required property int face
    property int size: Theme.smallDie
    property color pipColor: Theme.ink
    // For each face, its pips as places on a three by three grid.
    readonly property list<string> layouts: ["", "4", "26", "246", "0268", "02468", "023568"]

    implicitWidth: size
    implicitHeight: size
    radius: size * 0.2
    color: Theme.ivory
    border.color: Theme.outline
    antialiasing: true
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Die showing %1").arg(face)

    Repeater {
        model: 6

        Rectangle {
            required property int index
            readonly property int place: Number(root.layouts[root.face]?.[index] ?? 4)

            x: root.size * (0.5 + (place % 3 - 1) * 0.26) - width / 2
            y: root.size * (0.5 + (Math.floor(place / 3) - 1) * 0.26) - width / 2
            width: root.size * 0.18
            height: width
            radius: width / 2
            visible: index < root.face
            color: root.pipColor
            antialiasing: true
        }
    }
}
