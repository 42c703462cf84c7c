pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Every step of a replay, with the shown one kept in view.
Card {
    id: root

    required property Replay replay

    signal picked(step: int)

    FollowingList {
        id: list

        anchors.fill: parent
        anchors.margins: Theme.tight
        followed: root.replay.step - 1
        model: root.visible ? root.replay.steps : null

        delegate: EventRow {
            id: row

            required property int index
            required property int grade

            width: list.width
            rightPadding: leftPadding + (root.replay.review.ready ? mark.width + Theme.tight : 0)
            chosen: index === root.replay.step - 1
            // The arrow keys walk through them.
            focusPolicy: Qt.NoFocus
            onTapped: root.picked(index + 1)

            GradeMark {
                id: mark

                x: row.width - width - row.leftPadding
                anchors.verticalCenter: parent.verticalCenter
                grade: row.grade
            }
        }
    }
}
