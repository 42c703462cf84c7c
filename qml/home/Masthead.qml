import QtQuick
import QtQuick.Layouts
import Hiki

RowLayout {
    id: root

    required property bool large

    Layout.bottomMargin: large ? Theme.margin : Theme.tight
    spacing: Theme.margin

    Image {
        sourceSize.width: root.large ? 112 : 52
        source: "../art/hiki.svg"
    }

    ColumnBox {
        spacing: 0

        Label {
            text: "Hiki"
            size: root.large ? 56 : 28
            font.weight: Font.Black
        }

        Paragraph {
            text: qsTr("Chess where the dice decide every strike")
            size: root.large ? Theme.bodyText : Theme.smallText
            muted: true
        }
    }
}
