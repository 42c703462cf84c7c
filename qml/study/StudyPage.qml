pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A board to try actions on, with a column beside or below it and a row of buttons at its end.
TitledPage {
    id: root

    required property StudyBoard study
    required property bool flipped
    readonly property BoardInput input: study.input
    // What the last tap on the board has to say, or empty.
    readonly property string remark: input.state.notice || input.state.aim
    property bool showsBoard: true
    property alias keys: keys.data
    default property alias rows: column.items

    body: [
        InputBoard {
            id: board

            x: root.wide ? Theme.gap : 0
            y: root.wide ? Theme.gap : 0
            width: root.wide ? Math.min((parent.height - 2 * y) * across / down, parent.width - 320) : parent.width
            height: root.wide ? parent.height - 2 * y : Math.min(width * down / across, parent.height * (root.roomy ? 0.62 : 0.55))
            visible: root.showsBoard
            input: root.input
            turns: root.flipped ? 2 : 0
        },
        ScrollColumn {
            id: column

            anchors.fill: parent
            anchors.leftMargin: root.wide ? board.x + board.width : 0
            anchors.topMargin: root.wide ? 0 : board.height
            anchors.bottomMargin: keys.height + Theme.gap
            visible: root.showsBoard
            margin: root.roomy ? Theme.margin : Theme.gap
            centred: root.roomy

            Caption {
                text: root.input.state.marks
            }

            RowLayout {
                visible: root.input.state.choosing

                OptionButtons {
                    input: root.input
                }
            }

            Each {
                model: root.input.strikes

                StrikeRow {
                    required property int index

                    Layout.fillWidth: true
                    visible: root.input.strikes.count > 1
                    onTapped: root.input.tapStrike(index)
                }
            }
        },
        RowLayout {
            id: keys

            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.gap
            anchors.horizontalCenter: column.horizontalCenter
            width: Math.min(column.width - 2 * Theme.gap, Theme.readingWidth)
            visible: root.showsBoard
            spacing: Theme.tight
        }
    ]
}
