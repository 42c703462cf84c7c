pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A game as a whole: its review, its totals, and when and how it was played.
Card {
    id: root

    required property Replay replay
    // Only the mistakes of a game in the history can be practised.
    required property bool practises
    readonly property ReviewModel review: replay.review

    signal picked(step: int)

    ScrollColumn {
        objectName: "report"
        anchors.fill: parent
        margin: Theme.gap + Theme.tight

        ColumnBox {
            visible: root.review.running

            Paragraph {
                text: qsTr("Was it luck or skill? One moment…")
                muted: true
            }

            ProgressLine {
                progress: root.review.progress
            }
        }

        Paragraph {
            objectName: "reviewVerdict"
            text: root.review.verdict
            size: root.height > 300 ? Theme.headingText : Theme.bodyText
            lineHeight: 1
            color: Theme.accent
            strong: true
        }

        Each {
            model: root.review.turningPoints

            ListRow {
                id: point

                required property int index
                required property int step
                required property int grade
                required property string title
                required detail

                objectName: "turningPoint" + index
                color: Theme.ground
                text: title
                chosen: step === root.replay.step
                onTapped: root.picked(step)

                GradeMark {
                    grade: point.grade
                }

                Icon {
                    visible: point.grade === 0
                    name: "dice"
                    color: Theme.muted
                }
            }
        }

        Each {
            model: 2

            ListRow {
                required property int index
                readonly property int count: root.review.mistakes[index] ?? 0

                objectName: "practise" + index
                visible: count > 0 && root.practises
                color: Theme.ground
                iconName: "lesson"
                text: qsTr("%1: learn from %n mistake(s)", "", count).arg(index === 0 ? root.replay.state.whiteName : root.replay.state.blackName)
                detail: qsTr("The bad and very bad ones, the worst first")
                onTapped: Nav.open("study/PracticePage", {
                    gameId: root.replay.state.gameId,
                    white: index === 0
                })
            }
        }

        Notice {
            text: root.replay.problem
        }

        GridBox {
            columns: 4

            PieceTile {
                art: "white-king"
                size: 28
            }

            NameLabel {
                Layout.preferredWidth: Theme.touch
                text: root.replay.state.whiteName
            }

            NameLabel {
                Layout.preferredWidth: Theme.touch
                horizontalAlignment: Text.AlignRight
                text: root.replay.state.blackName
            }

            PieceTile {
                art: "black-king"
                size: 28
            }
        }

        ColumnBox {
            spacing: Theme.tight

            Each {
                model: root.replay.comparison

                ComparisonLine {}
            }
        }

        Heading {
            text: qsTr("The game")
        }

        Paragraph {
            text: root.replay.state.outcome
            strong: true
        }

        Caption {
            text: root.replay.state.facts
        }

        RuleOfferList {
            houseRules: root.replay.state.houseRules
        }

        Paragraph {
            objectName: "note"
            text: root.replay.note
        }
    }
}
