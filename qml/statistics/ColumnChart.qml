pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// Counts as columns, in detail over a band for what chance alone gives.
Chart {
    id: root

    readonly property int plotHeight: 130

    Row {
        Each {
            model: root.entries

            ChartEntry {
                id: entry

                required property int number
                required property real level
                required property real beside
                required property real low
                required property real high
                required property bool uncertain
                readonly property int floor: Theme.tight + root.plotHeight

                width: root.width / Math.max(1, root.entries.count)
                height: count.y + count.height + Theme.tight
                onTapped: root.followed(index, -1)

                Rectangle {
                    y: entry.floor - root.plotHeight * entry.high
                    width: entry.width
                    height: root.plotHeight * (entry.high - entry.low)
                    visible: root.detailed
                    color: Theme.band
                }

                Rectangle {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: entry.floor - height
                    width: entry.width * (entry.number > 0 ? 0.5 : 0.8)
                    height: Math.max(2, root.plotHeight * entry.level)
                    radius: 3
                    color: Theme.accent
                    opacity: entry.uncertain ? Theme.faintOpacity : 1
                }

                Rectangle {
                    y: entry.floor - root.plotHeight * entry.beside
                    width: entry.width
                    height: Theme.hairline
                    visible: entry.beside >= 0
                    color: Theme.text
                }

                Die {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: entry.floor + Theme.gap
                    visible: entry.number > 0
                    face: entry.number
                    Accessible.ignored: true
                }

                Label {
                    y: entry.floor + Theme.gap
                    width: entry.width
                    height: Theme.smallDie
                    visible: entry.number === 0
                    horizontalAlignment: Text.AlignHCenter
                    text: entry.label
                    size: Theme.smallText
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 6
                    muted: true
                    Accessible.ignored: true
                }

                FittedLabel {
                    id: count

                    objectName: "value"
                    y: entry.floor + Theme.gap + Theme.smallDie + Theme.tight
                    width: entry.width
                    horizontalAlignment: Text.AlignHCenter
                    text: entry.value
                    size: Theme.smallText
                    minimumPixelSize: 9
                    strong: true
                    Accessible.ignored: true
                }
            }
        }
    }
}
