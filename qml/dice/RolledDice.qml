pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// A past roll in small: its dice, those that fell short faded, and a sign for hit or miss.
Row {
    id: root

    required property list<int> faces
    required property list<int> targets
    required property bool hit
    property int size: Theme.smallDie
    // The tray is dark in both schemes.
    property bool againstTray: false

    spacing: Math.max(2, size / 12)

    Each {
        model: root.faces.length

        Die {
            required property int index

            face: root.faces[index] ?? 0
            size: root.size
            opacity: face >= root.targets[index] ? 1 : 0.55
        }
    }

    Icon {
        name: root.hit ? "hit" : "miss"
        color: root.againstTray ? (root.hit ? Theme.trayHit : Theme.dieEdge) : root.hit ? Theme.good : Theme.muted
        size: root.size
    }
}
