pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A heading, and a chip for each choice.
ColumnBox {
    id: root

    required property string title
    required property ChoiceList choices

    signal picked(key: string)

    visible: choices.rows.count > 0

    Heading {
        text: root.title
    }

    Flow {
        id: flow

        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        spacing: Theme.tight

        Each {
            model: root.choices.rows

            Chip {
                required property string key
                required property string label
                required chosen

                objectName: key
                width: Math.min(implicitWidth, flow.width)
                color: Theme.surface
                text: label
                onTapped: root.picked(key)
            }
        }

        Button {
            objectName: "showMore"
            visible: root.choices.hasMore
            color: "transparent"
            iconName: "down"
            text: qsTr("Show more")
            onTapped: root.choices.listMore()
        }
    }
}
