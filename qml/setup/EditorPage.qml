pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

TitledPage {
    id: root

    // It mends this game, or else starts one in this way.
    property GameModel game
    property int way: NewGameForm.TwoPlayers
    readonly property bool midGame: game !== null
    readonly property BoardEditor editor: App.editor

    function accept(): void {
        if (midGame) {
            const mended = game;
            Nav.back();
            App.applyCorrection(mended);
        } else {
            App.startEdited(way);
        }
    }

    function goBack(): void {
        leaving.leave();
    }

    title: game?.state.hasBoard ? qsTr("Correct the board") : qsTr("Set up a position")

    buttons: [
        IconButton {
            objectName: "undoEdit"
            iconName: "undo"
            text: qsTr("Undo")
            enabled: root.editor.canUndo
            repeats: true
            onTapped: root.editor.undo()
        },
        Button {
            objectName: "accept"
            primary: true
            enabled: root.editor.problem === ""
            text: root.midGame ? qsTr("Done") : qsTr("Start")
            onTapped: root.accept()
        }
    ]

    LeaveQuestion {
        id: leaving

        changed: root.inFront && root.editor.canUndo
        canKeep: root.editor.problem === ""
        keepText: root.midGame ? qsTr("Play on from this board") : qsTr("Start from this board")
        onKept: root.accept()
    }

    BoardView {
        id: board

        x: Theme.gap
        y: Theme.gap
        width: root.wide ? Math.min((parent.height - 2 * y) * across / down, parent.width - 330) : parent.width - 2 * x
        height: root.wide ? parent.height - 2 * y : Math.min(width * down / across, parent.height * 0.58)
        board: root.editor.board
        interactive: true
        turns: root.midGame || root.way === NewGameForm.FollowBoard ? App.settings.tableTurns & 3 : 0
        onSquareTapped: square => root.editor.tapSquare(square)
        onDropped: (from, to) => root.editor.drop(from, to)
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.leftMargin: root.wide ? board.x + board.width : 0
        anchors.topMargin: root.wide ? 0 : board.y + board.height
        margin: Theme.gap
        centred: root.wide

        Caption {
            objectName: "guide"
            text: root.editor.guide
        }

        GridLayout {
            columns: 6
            columnSpacing: Theme.tight
            rowSpacing: Theme.tight

            Each {
                model: root.editor.tools

                EditorTool {
                    onTapped: root.editor.pickTool(index)
                }
            }
        }

        Notice {
            objectName: "problem"
            text: root.editor.problem
        }

        Segmented {
            objectName: "side"
            options: [qsTr("White to play"), qsTr("Black to play")]
            current: root.editor.whiteToPlay ? 0 : 1
            onPicked: index => root.editor.whiteToPlay = index === 0
        }

        Segmented {
            objectName: "way"
            visible: !root.midGame
            options: [qsTr("Follow the board"), qsTr("Two players"), qsTr("Against the computer")]
            current: root.way - NewGameForm.FollowBoard
            onPicked: index => root.way = NewGameForm.FollowBoard + index
        }

        Caption {
            visible: !root.midGame
            text: (root.way === NewGameForm.AgainstComputer || root.way === NewGameForm.FollowBoard && App.form.againstComputer ? App.form.soloPlayers : App.form.players) + " · " + App.form.terms
        }

        ChipFlow {
            rows: root.editor.rights
            onPicked: key => root.editor.toggleRight(key)
        }

        RowLayout {
            spacing: Theme.tight

            TextField {
                objectName: "positionText"
                Layout.fillWidth: true
                text: root.editor.text
                placeholderText: qsTr("The position as text")
                font.pixelSize: Theme.smallText
                onEditingFinished: root.editor.readText(text)
            }

            IconButton {
                objectName: "copy"
                visible: App.device.hasClipboard
                iconName: "copy"
                text: qsTr("Copy the position")
                onTapped: root.editor.copy()
            }

            IconButton {
                objectName: "paste"
                visible: App.device.hasClipboard
                iconName: "paste"
                text: qsTr("Paste a position")
                onTapped: root.editor.paste()
            }
        }

        Notice {
            objectName: "textProblem"
            text: root.editor.textProblem
        }

        RowLayout {
            spacing: Theme.gap

            CardButton {
                objectName: "clear"
                iconName: "trash"
                text: qsTr("Empty board")
                onTapped: root.editor.clearBoard()
            }

            CardButton {
                objectName: "analyse"
                visible: !root.midGame
                enabled: root.editor.problem === ""
                iconName: "search"
                text: qsTr("Analyse")
                onTapped: Nav.open("study/AnalysisPage", {
                    analysis: App.analysisOfEditor(root.way),
                    flipped: false
                })
            }

            CardButton {
                iconName: "board"
                text: qsTr("Usual start")
                onTapped: root.editor.resetBoard()
            }
        }
    }
}
