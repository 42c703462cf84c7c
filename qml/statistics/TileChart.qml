pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// Single numbers, three abreast.
Chart {
    id: root

    Flow {
        width: root.width

        Each {
            model: root.entries

            ChartEntry {
                id: entry

                width: Math.floor(root.width / 3)
                height: Math.max(Theme.touch, lines.height + 2 * Theme.gap)
                onTapped: root.followed(index, -1)

                Column {
                    id: lines

                    anchors.centerIn: parent
                    width: entry.width - Theme.gap

                    FittedLabel {
                        objectName: "value"
                        width: lines.width
                        horizontalAlignment: Text.AlignHCenter
                        text: entry.value
                        size: Theme.titleText
                        strong: true
                        Accessible.ignored: true
                    }

                    Label {
                        width: lines.width
                        horizontalAlignment: Text.AlignHCenter
                        text: entry.label
                        size: Theme.smallText
                        muted: true
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
