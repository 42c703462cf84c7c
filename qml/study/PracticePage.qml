import QtQuick
import Hiki
import Hiki.Models

// One side's mistakes in a game, or a player's worst in all games.
StudyPage {
    id: root

    property string gameId
    property bool white
    property string player
    readonly property PracticeModel practice: PracticeModel {}
    readonly property bool trying: practice.stage === PracticeModel.Trying
    readonly property bool answered: practice.stage === PracticeModel.Found || practice.stage === PracticeModel.Revealed

    function begin(): void {
        if (player === "")
            practice.openGame(gameId, white);
        else
            practice.openPlayer(player);
    }

    title: showsBoard ? qsTr("Mistake %1 of %2").arg(practice.number).arg(practice.count) : qsTr("Practice")
    study: practice.study
    flipped: !practice.white
    showsBoard: practice.stage !== PracticeModel.Loading && practice.stage !== PracticeModel.Finished
    Component.onCompleted: begin()

    keys: [
        CardButton {
            objectName: "reveal"
            visible: !root.answered
            enabled: root.trying
            iconName: "eye"
            text: qsTr("Show me")
            onTapped: root.practice.reveal()
        },
        CardButton {
            objectName: "endTurn"
            visible: root.input.state.canEnd && root.input.state.aim === ""
            text: qsTr("End turn")
            onTapped: root.input.endTurn()
        },
        CardButton {
            objectName: "tryStrike"
            visible: root.input.state.aim !== ""
            primary: true
            iconName: "target"
            text: qsTr("Try this strike")
            onTapped: root.practice.tryAimed()
        },
        CardButton {
            objectName: "nextMistake"
            visible: root.input.state.aim === ""
            primary: root.answered
            iconName: "forward"
            text: root.answered ? qsTr("Next") : qsTr("Skip")
            onTapped: root.practice.next()
        }
    ]

    Paragraph {
        objectName: "feedback"
        text: root.remark || (root.practice.stage === PracticeModel.Judging ? qsTr("Thinking…") : root.practice.feedback)
        color: root.practice.stage === PracticeModel.Found ? Theme.good : Theme.text
        size: root.roomy ? Theme.headingText : Theme.bodyText
        strong: true
        Accessible.role: Accessible.AlertMessage
    }

    Paragraph {
        objectName: "task"
        text: root.practice.task
        size: root.roomy ? Theme.headingText : Theme.bodyText
        muted: true
    }

    data: EmptyNote {
        anchors.fill: parent
        anchors.topMargin: Theme.row
        visible: root.practice.stage === PracticeModel.Finished || root.practice.problem !== "" && !root.showsBoard
        iconName: "lesson"
        title: root.practice.count > 0 ? qsTr("%1 of %2 found at the first try").arg(root.practice.solved).arg(root.practice.count) : qsTr("No mistakes to practise")
        text: root.practice.problem || (root.practice.count > 0 ? qsTr("Those that you missed come back in Practice, on your page of the statistics.") : qsTr("The mistakes of reviewed games appear here."))

        CardButton {
            objectName: "practiseMore"
            visible: root.player !== "" && root.practice.count > 0
            primary: true
            text: qsTr("Practise more")
            onTapped: root.begin()
        }

        Reviewer {
            wanted: root.inFront && root.practice.stage === PracticeModel.Finished && root.practice.count === 0
            onReviewed: root.begin()
        }
    }
}
