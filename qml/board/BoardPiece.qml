pragma ComponentBehavior: Bound
import QtQuick
import Hiki

Item {
    id: root

    required property int square
    required property string art
    required property bool spent
    required property list<string> badges
    required property int cell
    required property int ranks
    property bool dragged: false
    property point dragPoint
    // In squares, so that a resize moves the piece at once and only a move slides it.
    property real column: dragged ? dragPoint.x / cell - 0.5 : square % 8
    property real row: dragged ? dragPoint.y / cell - 0.5 : ranks - 1 - Math.floor(square / 8)

    x: column * cell
    y: row * cell
    z: dragged ? 2 : 0
    width: cell
    height: cell
    scale: dragged ? 1.35 : 1

    Behavior on column {
        enabled: !root.dragged

        NumberAnimation {
            duration: Theme.slide
            easing.type: Easing.OutCubic
        }
    }

    Behavior on row {
        enabled: !root.dragged

        NumberAnimation {
            duration: Theme.slide
            easing.type: Easing.OutCubic
        }
    }

    PieceImage {
        art: root.art
        size: root.cell
        opacity: root.spent ? 0.45 : 1
    }

    Column {
        anchors.right: parent.right

        Each {
            model: root.badges.length + (root.spent ? 1 : 0)

            IconBadge {
                required property int index

                size: Math.max(14, Math.round(root.cell * 0.15) * 2)
                color: index < root.badges.length ? Theme.advice : Theme.ink
                iconName: root.badges[index] ?? "check"
            }
        }
    }
}
