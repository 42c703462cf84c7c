import QtQuick
import QtQuick.Layouts
import Hiki

// An entry on a line of its own: its name and value, its children as its bar, and its detail.
ChartEntry {
    id: root

    required property int number
    required property int hue
    required property string art
    required property real level
    required property real beside
    required property real low
    required property real high
    required property bool uncertain
    required property bool unusual
    required property string margin
    required property bool detailed
    property alias barHeight: bar.height
    default property alias marks: bar.data

    implicitHeight: lines.height + 2 * padding

    data: Column {
        id: lines

        x: root.padding
        y: root.padding
        width: root.availableWidth
        spacing: Theme.tight

        RowLayout {
            width: lines.width
            spacing: Theme.gap

            RankBadge {
                visible: root.number > 0
                rank: root.number
                hue: root.hue
            }

            PieceTile {
                visible: root.art !== ""
                art: root.art
                size: Theme.icon
            }

            NameLabel {
                text: root.label
                Accessible.ignored: true
            }

            Label {
                objectName: "value"
                text: root.value
                color: root.unusual ? Theme.accent : Theme.text
                strong: true
                Accessible.ignored: true
            }
        }

        Item {
            id: bar

            width: lines.width
        }

        Label {
            objectName: "detail"
            width: lines.width
            text: root.detail + (root.detailed && root.margin !== "" ? "\n" + root.margin : "")
            size: Theme.smallText
            muted: true
            Accessible.ignored: true
        }
    }
}
