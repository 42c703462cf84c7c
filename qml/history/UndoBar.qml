import QtQuick
import Hiki
import Hiki.Models

// Offers deleted games back for a few seconds.
Card {
    id: root

    required property HistoryList list

    height: Theme.row
    visible: root.list.deletedCount > 0
    color: Theme.raised

    FittedLabel {
        x: Theme.margin
        width: undo.x - x - Theme.gap
        height: parent.height
        text: qsTr("%n game(s) deleted", "", root.list.deletedCount)
        Accessible.role: Accessible.AlertMessage
    }

    Button {
        id: undo

        objectName: "undoDelete"
        x: parent.width - width - y
        y: Theme.tight
        primary: true
        iconName: "undo"
        text: qsTr("Undo")
        onTapped: root.list.undoRemovals()
    }

    Connections {
        function onDeletedChanged(): void {
            undoTime.restart();
        }

        target: root.list
    }

    Timer {
        id: undoTime

        objectName: "undoTime"
        interval: Theme.toast
        onTriggered: {
            if (root.list.deletedCount > 0)
                root.list.purgeRemovals();
        }
    }
}
