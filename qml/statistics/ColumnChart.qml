pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// Counts as columns, over a band for what chance alone gives.
Chart {
    id: root

    readonly property int plotHeight: 130

    Row {
        Each {
            model: root.figures

            Figure {
                id: figure

                required property int number
                required property real level
                required property real beside
                required property real low
                required property real high
                required property bool uncertain
                readonly property int floor: Theme.tight + root.plotHeight

                width: root.width / Math.max(1, root.figures.count)
                height: count.y + count.height + Theme.tight
                onClicked: root.followed(index, -1)

                Rectangle {
                    y: figure.floor - root.plotHeight * figure.high
                    width: figure.width
                    height: root.plotHeight * (figure.high - figure.low)
                    color: Theme.band
                }

                Rectangle {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: figure.floor - height
                    width: figure.width * (figure.number > 0 ? 0.5 : 0.8)
                    height: Math.max(2, root.plotHeight * figure.level)
                    radius: 3
                    color: Theme.accent
                    opacity: figure.uncertain ? Theme.faintOpacity : 1
                }

                Rectangle {
                    y: figure.floor - root.plotHeight * figure.beside
                    width: figure.width
                    height: Theme.hairline
                    visible: figure.beside >= 0
                    color: Theme.text
                }

                Die {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: figure.floor + Theme.gap
                    visible: figure.number > 0
                    face: figure.number
                    Accessible.ignored: true
                }

                Label {
                    y: figure.floor + Theme.gap
                    width: figure.width
                    height: Theme.smallDie
                    visible: figure.number === 0
                    horizontalAlignment: Text.AlignHCenter
                    text: figure.label
                    size: Math.min(Theme.smallText, figure.width / 4.8)
                    muted: true
                    Accessible.ignored: true
                }

                FittedLabel {
                    id: count

                    objectName: "value"
                    y: figure.floor + Theme.gap + Theme.smallDie + Theme.tight
                    width: figure.width
                    horizontalAlignment: Text.AlignHCenter
                    text: figure.value
                    size: Theme.smallText
                    minimumPixelSize: 9
                    strong: true
                    Accessible.ignored: true
                }
            }
        }
    }
}
