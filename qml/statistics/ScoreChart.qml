pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Wins, draws and losses as one bar, and in detail a line for where the win rate may settle.
Chart {
    id: root

    // The wins are White's and the losses Black's.
    readonly property bool sides: kind === ChartKind.Sides

    component Part: Rectangle {
        height: 12
        visible: width > 0
        radius: 3
    }

    Each {
        model: root.entries

        BarEntry {
            id: entry

            readonly property real span: availableWidth

            width: root.width
            detailed: root.detailed
            barHeight: beside < 0 ? 0 : detailed ? 22 : 12
            onTapped: root.followed(index, -1)

            Item {
                visible: entry.beside >= 0
                opacity: entry.uncertain ? Theme.faintOpacity : 1

                Part {
                    width: entry.span * entry.level - 1
                    color: root.sides ? Theme.whiteSide : Theme.won
                    border.width: root.sides ? Theme.hairline : 0
                    border.color: Theme.outline
                }

                Part {
                    x: entry.span * entry.level
                    width: entry.span * entry.beside - 1
                    color: Theme.drawn
                }

                Part {
                    x: entry.span * (entry.level + entry.beside)
                    width: Math.round(entry.span - x)
                    color: root.sides ? Theme.blackSide : Theme.lost
                    border.width: root.sides ? Theme.hairline : 0
                    border.color: Theme.outline
                }
            }

            Rectangle {
                x: entry.span * entry.low
                y: 17
                width: entry.span * (entry.high - entry.low)
                height: 2
                visible: entry.beside >= 0 && root.detailed
                color: Theme.muted

                Each {
                    model: 2

                    Rectangle {
                        required property int index

                        x: index * (entry.span * (entry.high - entry.low) - width)
                        y: -3
                        width: 2
                        height: 8
                        color: Theme.muted
                    }
                }
            }
        }
    }
}
