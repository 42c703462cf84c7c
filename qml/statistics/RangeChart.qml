pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// A dot for each entry, and in detail a band, on one axis. A dot with too little behind it is hollow.
Chart {
    id: root

    Item {
        width: root.width
        height: Theme.smallText + Theme.gap
        visible: root.axis.length > 0

        Each {
            model: root.axis.length

            Label {
                required property int index

                x: Theme.gap + index / 2 * (root.width - 2 * Theme.gap - width)
                text: root.axis[index] ?? ""
                size: Theme.smallText
                muted: true
                Accessible.ignored: true
            }
        }
    }

    Each {
        model: root.entries

        BarEntry {
            id: entry

            readonly property real span: availableWidth

            width: root.width
            detailed: root.detailed
            barHeight: 18
            onTapped: root.followed(index, -1)

            Rectangle {
                y: 8
                width: entry.span
                height: 2
                color: Theme.raised
            }

            Rectangle {
                x: entry.span * entry.low
                y: 2
                width: Math.max(2, entry.span * (entry.high - entry.low))
                height: 14
                radius: 4
                visible: root.detailed
                color: Theme.band
                opacity: entry.uncertain ? Theme.faintOpacity : 1
            }

            Rectangle {
                x: entry.span * entry.beside - 1
                width: 2
                height: 18
                visible: entry.beside >= 0
                color: Theme.muted
            }

            Rectangle {
                x: Math.max(0, Math.min(entry.span * entry.level - width / 2, entry.span - width))
                y: 2
                width: 14
                height: width
                radius: width / 2
                color: entry.uncertain ? Theme.surface : Theme.accent
                border.width: 2
                border.color: Theme.accent
            }
        }
    }
}
