pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki

// Sentences, each with its icon and what stands behind it.
Chart {
    id: root

    Each {
        model: root.entries

        ChartEntry {
            id: entry

            required property string art

            width: root.width
            text: label
            onTapped: root.followed(index, -1)

            contentItem: RowLayout {
                spacing: Theme.gap + Theme.tight

                Icon {
                    name: entry.art
                    color: Theme.accent
                }

                ColumnBox {
                    spacing: 2

                    Paragraph {
                        text: entry.label
                        size: entry.index === 0 ? Theme.headingText : Theme.bodyText
                        lineHeight: 1
                        strong: true
                        Accessible.ignored: true
                    }

                    Caption {
                        objectName: "detail"
                        text: entry.detail
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
