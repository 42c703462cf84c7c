pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The best few players. It leads to the statistics.
Pressable {
    id: root

    required property RowModel rows

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * padding
    padding: Theme.margin - Theme.tight
    text: qsTr("Statistics")

    ColumnBox {
        id: column

        x: root.padding
        y: root.padding
        width: root.availableWidth

        RowLayout {
            Heading {
                Layout.topMargin: 0
                text: qsTr("Standings")
            }

            Label {
                text: root.text
                color: Theme.accent
                strong: true
            }

            Icon {
                name: "forward"
                color: Theme.accent
                size: Theme.smallIcon
            }
        }

        Each {
            model: root.rows

            RowLayout {
                id: line

                required property int index
                required property int rank
                required property int hue
                required property string name
                required property string record
                required property string rating

                objectName: "leader" + index
                spacing: Theme.gap

                RankBadge {
                    rank: line.rank
                    hue: line.hue
                }

                NameLabel {
                    text: line.name
                }

                Label {
                    text: line.record
                    size: Theme.smallText
                    muted: true
                }

                Label {
                    Layout.preferredWidth: Theme.row * Theme.textScale
                    horizontalAlignment: Text.AlignRight
                    text: line.rating
                    strong: true
                }
            }
        }
    }
}
