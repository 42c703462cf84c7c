import QtQuick
import Hiki
import Hiki.Models

// The roll, over the board. It takes no taps, so those reach the squares beneath.
Rectangle {
    id: root

    required property RollModel roll
    required property int dieSize
    // Repeats the verdict for a player across the table.
    property bool forBoth: false

    width: column.width + dieSize * 0.7
    height: column.height + dieSize * 0.5
    radius: Theme.radius * 1.5
    color: Theme.tray
    border.width: roll.pace === RollModel.Grand ? 3 : 0
    border.color: Theme.trayGlow
    visible: roll.onShow

    Column {
        id: column

        anchors.centerIn: parent
        width: Math.max(dice.width, root.dieSize * 2.6)
        spacing: Theme.tight

        Verdict {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.forBoth
            rotation: 180
            roll: root.roll
            size: root.dieSize * 0.46
        }

        RollDice {
            id: dice

            anchors.horizontalCenter: parent.horizontalCenter
            roll: root.roll
            size: root.dieSize
        }

        Verdict {
            anchors.horizontalCenter: parent.horizontalCenter
            roll: root.roll
            size: root.dieSize * 0.46
        }
    }
}
