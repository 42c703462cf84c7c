import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What the rule changes, on a board and in the odds.
ColumnBox {
    id: root

    required property RulePreview preview

    Heading {
        text: qsTr("What changes")
    }

    GridBox {
        visible: root.preview.caption !== ""
        columns: width >= 520 ? 2 : 1
        columnSpacing: Theme.margin

        BoardView {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: 304
            Layout.preferredHeight: 304
            board: root.preview.board
        }

        Paragraph {
            objectName: "caption"
            text: root.preview.caption
        }
    }

    OddsGrid {
        table: root.preview.odds
        emptyText: qsTr("The needs of these strikes stay as they are.")
    }
}
