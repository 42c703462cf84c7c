pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

PicturePage {
    id: root

    required property string gameId
    readonly property Replay stored: Replay {
        onGameChanged: step = steps.count
    }

    ready: stored.state.found
    status: stored.review.running ? qsTr("Was it luck or skill? One moment…") : stored.problem
    Component.onCompleted: stored.open(gameId, 0)

    Paragraph {
        text: root.stored.state.whiteName + " – " + root.stored.state.blackName
        size: Theme.headingText
        strong: true
    }

    Paragraph {
        text: root.stored.state.outcome
        color: Theme.accent
        strong: true
    }

    BoardView {
        Layout.fillWidth: true
        Layout.preferredHeight: width * board.ranks / 8
        visible: root.stored.hasBoard && root.stored.steps.count > 0
        board: root.stored.board
    }

    Paragraph {
        text: root.stored.review.verdict
    }

    ColumnBox {
        visible: root.stored.steps.count > 0
        spacing: Theme.tight

        Each {
            model: root.stored.comparison

            ComparisonLine {
                visible: grade === 0
            }
        }
    }

    Caption {
        text: root.stored.state.facts
    }
}
