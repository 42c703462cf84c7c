import QtQuick
import Hiki
import Hiki.Models

Page {
    id: root

    // A game of the history, or else the record of one that is not there.
    property string gameId
    property string record
    property bool atWorstMistake: false
    // The events to have played when it opens.
    property int eventCount: 0
    property bool flipped: false

    readonly property int barHeight: Theme.touch + Theme.tight
    readonly property bool reviewed: stored.review.ready || stored.review.running
    readonly property int cardHeight: (reviewed && height > 700 ? 128 : roomy ? 104 : 96) * Theme.textScale
    readonly property int timelineHeight: !reviewed ? Theme.touch : roomy ? 96 : height > 700 ? 72 : Theme.touch
    // The height that the stage, if it lies above them, and the panel have between them.
    readonly property int spare: height - barHeight - cardHeight - timelineHeight - Theme.touch - 5 * Theme.gap
    readonly property int leastPanel: 260
    readonly property int stageWidth: wide ? Math.min((height - 2 * Theme.gap) * 8 / stored.board.ranks, width - (roomy ? 440 : 290)) : width
    readonly property int fullStage: Math.min(width * (stored.hasBoard ? stored.board.ranks / 8 : 0.55), spare - (roomy ? 260 : Theme.touch))
    readonly property int stageHeight: wide ? height - 2 * Theme.gap : unfolded ? Math.min(fullStage, height * (panel.tab === 0 ? 0.25 : 0.42)) : fullStage
    readonly property bool cramped: spare - (wide ? 0 : fullStage) < leastPanel
    // The column that holds all but the stage.
    readonly property int columnX: wide ? stageWidth + 2 * Theme.gap : Theme.gap
    readonly property int columnWidth: width - columnX - Theme.gap
    // The panel has the room of the step's card and the timeline.
    readonly property bool unfolded: cramped && panel.unfolded

    // At the start there is no step to tell of, so the review has its room.
    readonly property bool showsStep: !unfolded && (cramped || !reviewed || stored.step > 0)

    function goBack(): void {
        if (unfolded && panel.tab === 1)
            panel.unfolded = false;
        else
            Nav.back();
    }

    function analyse(square: int): void {
        buttons.stop();
        Nav.open("study/AnalysisPage", {
            analysis: App.analysisOf(stored),
            flipped: board.turns !== 0,
            square: square
        });
    }

    Component.onCompleted: {
        if (record !== "")
            stored.openRecord(record);
        else if (atWorstMistake)
            stored.openAtWorstMistake(gameId);
        else
            stored.open(gameId, eventCount);
        panel.unfolded = stored.step === 0 && reviewed;
    }
    Keys.onLeftPressed: buttons.go(stored.step - 1)
    Keys.onRightPressed: buttons.go(stored.step + 1)
    Keys.onSpacePressed: buttons.playOrPause()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Home)
            buttons.go(0);
        else if (event.key === Qt.Key_End)
            buttons.go(stored.steps.count);
        else if (event.key === Qt.Key_F)
            flipped = !flipped;
    }

    Replay {
        id: stored
    }

    TitleBar {
        x: root.wide && stored.state.playable ? root.columnX - Theme.tight : Theme.tight
        y: Theme.tight
        width: root.width - x - Theme.tight
        title: stored.state.found ? stored.state.whiteName + " – " + stored.state.blackName : ""
        onBackTapped: root.goBack()

        IconButton {
            objectName: "analyse"
            visible: stored.hasBoard
            iconName: "search"
            text: qsTr("Analyse, or play from here")
            onTapped: root.analyse(-1)
        }

        IconButton {
            objectName: "menu"
            visible: stored.state.found && root.record === ""
            iconName: "menu"
            text: qsTr("Menu")
            onTapped: {
                buttons.stop();
                menu.sheet.open();
            }
        }
    }

    EmptyNote {
        anchors.fill: parent
        anchors.topMargin: root.barHeight
        visible: !stored.state.playable && text !== ""
        iconName: stored.state.found ? "puzzle" : "warning"
        title: qsTr("This game cannot be replayed")
        text: stored.state.found ? stored.state.refusal + "\n" + qsTr("It still counts in the statistics, and it can be exported.") : stored.problem

        Paragraph {
            visible: stored.state.found
            horizontalAlignment: Text.AlignHCenter
            text: stored.state.outcome + "\n" + stored.state.facts + "\n" + stored.note
            size: Theme.smallText
        }
    }

    Item {
        anchors.fill: parent
        visible: stored.state.playable

        Item {
            id: stage

            x: root.wide || !stored.hasBoard ? Theme.gap : 0
            y: root.wide ? Theme.gap : root.barHeight
            width: root.stageWidth - (root.wide ? 0 : 2 * x)
            height: root.stageHeight

            BoardView {
                id: board

                anchors.fill: parent
                visible: stored.hasBoard
                board: stored.board
                turns: root.flipped !== stored.state.seenFromBlack ? 2 : 0
            }

            StrikeStage {
                anchors.fill: parent
                visible: !stored.hasBoard
                replay: stored
            }

            MouseArea {
                property real startX: 0

                objectName: "stage"
                anchors.fill: parent
                onPressed: startX = mouseX
                onReleased: {
                    if (Math.abs(mouseX - startX) > Theme.touch / 2)
                        buttons.go(stored.step + (mouseX < startX ? 1 : -1));
                    else if (stored.hasBoard && App.taps.isMeantFor(0) && board.squareUnder(Qt.point(mouseX, mouseY)) >= 0)
                        root.analyse(board.squareUnder(Qt.point(mouseX, mouseY)));
                }
            }
        }

        StepCard {
            id: card

            x: root.columnX
            y: root.barHeight + (root.wide ? Theme.tight : root.stageHeight + Theme.gap)
            width: root.columnWidth
            height: !root.cramped ? root.cardHeight : timeline.y - Theme.gap - y - Theme.touch - Theme.gap
            visible: root.showsStep
            replay: stored
            large: root.height > 700
        }

        ReplayPanel {
            id: panel

            x: root.columnX
            y: root.showsStep ? card.y + card.height + Theme.gap : card.y
            width: root.columnWidth
            height: (root.unfolded ? buttons.y : timeline.y) - Theme.gap - y
            replay: stored
            folding: root.cramped
            practises: root.record === ""
            onPicked: step => buttons.go(step)
        }

        Timeline {
            id: timeline

            x: root.columnX
            y: buttons.y - Theme.gap - height
            width: root.columnWidth
            height: root.timelineHeight
            visible: !root.unfolded
            replay: stored
            onMoved: buttons.stop()
        }

        ReplayButtons {
            id: buttons

            x: root.columnX
            y: root.height - height - Theme.gap
            width: root.columnWidth
            replay: stored
            onStepped: panel.foldReport()
        }
    }

    StoredGameMenu {
        id: menu

        title: qsTr("Menu")
        gameId: root.gameId
        note: stored.note
        onNoteSaved: note => stored.note = note
        onEdited: stored.reload()

        MenuRow {
            objectName: "flip"
            visible: stored.hasBoard
            iconName: "rotate"
            text: qsTr("Turn the board")
            onPicked: root.flipped = !root.flipped
        }

        MenuRow {
            objectName: "resume"
            visible: stored.state.playable && !stored.state.finished
            iconName: "play"
            text: qsTr("Continue this game")
            onPicked: App.resume(root.gameId)
        }
    }
}
