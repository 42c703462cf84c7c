pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// A dot and a band for each figure, on one axis. A dot with too little behind it is hollow.
Chart {
    id: root

    required property list<string> axis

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
        model: root.figures

        BarFigure {
            id: figure

            readonly property real span: availableWidth

            width: root.width
            barHeight: 18
            onClicked: root.followed(index, -1)

            Rectangle {
                y: 8
                width: figure.span
                height: 2
                color: Theme.raised
            }

            Rectangle {
                x: figure.span * figure.low
                y: 2
                width: Math.max(2, figure.span * (figure.high - figure.low))
                height: 14
                radius: 4
                color: Theme.band
                opacity: figure.uncertain ? Theme.faintOpacity : 1
            }

            Rectangle {
                x: figure.span * figure.beside - 1
                width: 2
                height: 18
                visible: figure.beside >= 0
                color: Theme.muted
            }

            Rectangle {
                x: Math.max(0, Math.min(figure.span * figure.level - width / 2, figure.span - width))
                y: 2
                width: 14
                height: width
                radius: width / 2
                color: figure.uncertain ? Theme.surface : Theme.accent
                border.width: 2
                border.color: Theme.accent
            }
        }
    }
}
