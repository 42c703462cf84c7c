pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The shown step: its dice against its need, and what the review makes of it.
Card {
    id: root

    required property Replay replay
    required property bool large
    // With no board, the stage shows the pieces and the dice.
    readonly property bool strike: replay.shown.victimArt !== "" && replay.hasBoard
    // With room to spare, a strike's pieces and dice get a line of their own.
    readonly property bool tall: height >= 180 * Theme.textScale
    readonly property int dieSize: width < 380 ? 22 : 28
    readonly property int step: replay.step

    component Remark: Paragraph {
        size: root.tall || root.large && root.width > 420 ? Theme.bodyText : Theme.smallText
        lineHeight: 1
    }

    onStepChanged: column.contentY = 0

    ScrollColumn {
        id: column

        anchors.fill: parent
        anchors.leftMargin: Theme.tight
        anchors.rightMargin: Theme.tight
        margin: Theme.gap
        spacing: Theme.tight
        widest: root.width
        centred: true

        Item {
            Layout.fillWidth: true
            implicitHeight: Theme.smallPiece
            Accessible.role: Accessible.StaticText
            Accessible.name: root.replay.shown.description

            RowLayout {
                anchors.fill: parent
                spacing: Theme.gap

                PieceTile {
                    visible: root.replay.shown.victimArt === "" && root.replay.shown.art !== ""
                    art: root.replay.shown.art
                }

                Duel {
                    visible: root.strike && root.width >= 330 && !root.tall
                    art: root.replay.shown.art
                    victimArt: root.replay.shown.victimArt
                    kindIcon: root.replay.shown.kindIcon
                    size: root.dieSize + Theme.tight
                }

                FittedLabel {
                    objectName: "stepTitle"
                    Layout.fillWidth: true
                    text: root.replay.shown.title
                    size: root.width < 380 && !root.tall ? Theme.bodyText : Theme.headingText
                    strong: true
                    Accessible.ignored: true
                }

                GradeMark {
                    visible: grade > 0 && (!root.strike || root.tall)
                    grade: root.replay.shown.grade
                }

                RolledDice {
                    visible: root.strike && !root.tall
                    faces: root.replay.shown.faces
                    targets: root.replay.shown.targets
                    hit: root.replay.shown.hit
                    size: root.dieSize
                }
            }
        }

        Row {
            Layout.bottomMargin: Theme.tight
            visible: root.strike && root.tall
            spacing: Theme.margin

            Duel {
                art: root.replay.shown.art
                victimArt: root.replay.shown.victimArt
                kindIcon: root.replay.shown.kindIcon
                size: 40
            }

            RolledDice {
                faces: root.replay.shown.faces
                targets: root.replay.shown.targets
                hit: root.replay.shown.hit
                size: 40
            }
        }

        Remark {
            objectName: "criticism"
            text: root.replay.shown.criticism
            color: Theme.danger
        }

        Remark {
            objectName: "stepDetail"
            text: root.replay.shown.detail
            muted: true
        }

        Remark {
            objectName: "clocks"
            text: root.replay.shown.clocks
        }

        Remark {
            objectName: "luck"
            text: root.replay.shown.luck
        }

        Remark {
            text: root.replay.step === 0 ? qsTr("Step with the buttons or the arrow keys, or swipe.") : root.replay.step === root.replay.steps.count ? root.replay.state.outcome : ""
            color: root.replay.step === 0 ? Theme.muted : Theme.accent
            strong: root.replay.step > 0
        }
    }
}
