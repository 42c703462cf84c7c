import QtQuick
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

    ChipFlow {
        rows: root.choices.rows
        onPicked: key => root.picked(key)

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
