import QtQuick
import QtQuick.Layouts
import Hiki

// Something to read, above a row of buttons that never scrolls away.
Card {
    id: root

    property alias buttons: buttonRow.data
    default property alias items: column.items

    data: ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.tight

        ScrollColumn {
            id: column

            Layout.fillWidth: true
            Layout.fillHeight: true
            margin: 0
            spacing: Theme.tight
            centred: true
        }

        RowLayout {
            id: buttonRow

            Layout.fillHeight: false
            spacing: root.width < 340 ? Theme.tight : Theme.gap
        }
    }
}
