pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// One chart with its words; its required properties are the roles of the model's CardRow.
Card {
    id: root

    required property string key
    required property int kind
    required property string title
    required property string verdict
    required property string note
    required property list<string> axis
    required property list<string> dates
    required property RowModel entries
    property bool detailed: false

    signal followed(entry: int, point: int)

    component Words: Label {
        width: parent.width
        visible: text !== ""
        padding: Theme.gap
        topPadding: Theme.tight
        bottomPadding: Theme.tight
    }

    objectName: key
    height: column.height + 2 * Theme.gap

    Column {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * x

        Words {
            width: parent.width - (details.visible ? details.width - Theme.gap : 0)
            height: Math.max(implicitHeight, Theme.touch - Theme.tight)
            text: root.title
            size: Theme.headingText
            strong: true
            Accessible.role: Accessible.Heading
        }

        Words {
            objectName: "verdict"
            bottomPadding: Theme.gap
            text: root.verdict
            muted: true
        }

        Loader {
            width: column.width
            visible: root.entries.count > 0
            // In the order of ChartKind.
            Component.onCompleted: setSource(["Tile", "Score", "Score", "Range", "Column", "Line", "Strike", "Sentence"][root.kind] + "Chart.qml", {
                kind: root.kind,
                entries: root.entries,
                detailed: Qt.binding(() => root.detailed),
                axis: Qt.binding(() => root.axis),
                dates: Qt.binding(() => root.dates)
            })
            onLoaded: (item as Chart).followed.connect(root.followed)
        }

        Words {
            text: root.detailed ? root.note : ""
            size: Theme.smallText
            muted: true
        }
    }

    Pressable {
        id: details

        objectName: "details"
        x: root.width - width
        y: Theme.tight
        visible: root.note !== ""
        horizontalPadding: Theme.margin
        color: "transparent"
        text: root.detailed ? qsTr("Less") : qsTr("Details")
        onTapped: root.detailed = !root.detailed

        contentItem: Label {
            text: details.text
            size: Theme.smallText
            color: Theme.accent
            strong: true
            Accessible.ignored: true
        }
    }
}
