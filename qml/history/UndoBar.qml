import QtQuick
import Hiki
import Hiki.Models

// Offers deleted games back for a few seconds.
Card {
    id: root

    required property HistoryList list
    readonly property int count: list.deletedCount

    height: Theme.row
    visible: root.count > 0
    color: Theme.raised
    onCountChanged: undoTime.restart()

    FittedLabel {
        x: Theme.margin
        width: undo.x - x - Theme.gap
        height: parent.height
        text: qsTr("%n game(s) deleted", "", root.count)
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

    Timer {
        id: undoTime

        objectName: "undoTime"
        interval: Theme.toast
        onTriggered: {
            if (root.count > 0)
                root.list.purgeRemovals();
        }
    }
}
