import QtQuick
import Hiki

// Offers to undo something, for a few seconds.
Card {
    id: root

    property string text

    signal undone()
    signal lapsed()

    // An empty text hides it.
    function offer(done: string): void {
        text = done;
        undoTime.restart();
    }

    height: Theme.row
    visible: text !== ""
    color: Theme.raised

    FittedLabel {
        x: Theme.margin
        width: undo.x - x - Theme.gap
        height: parent.height
        text: root.text
        Accessible.role: Accessible.AlertMessage
    }

    Button {
        id: undo

        objectName: "undoChange"
        x: parent.width - width - y
        y: Theme.tight
        primary: true
        iconName: "undo"
        text: qsTr("Undo")
        onTapped: root.undone()
    }

    Timer {
        id: undoTime

        objectName: "undoTime"
        interval: Theme.toast
        onTriggered: {
            root.text = "";
            root.lapsed();
        }
    }
}
