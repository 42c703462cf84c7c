pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// Wins, draws and losses as one bar, over a line for the range of the true win rate.
Chart {
    id: root

    // The wins are White's and the losses Black's.
    required property bool sides

    component Part: Rectangle {
        height: 12
        visible: width > 0
        radius: 3
    }

    Each {
        model: root.figures

        BarFigure {
            id: figure

            readonly property real span: availableWidth

            width: root.width
            barHeight: beside < 0 ? 0 : 22
            onClicked: root.followed(index, -1)

            Item {
                visible: figure.beside >= 0
                opacity: figure.uncertain ? Theme.faintOpacity : 1

                Part {
                    width: figure.span * figure.level - 1
                    color: root.sides ? Theme.whiteSide : Theme.won
                    border.width: root.sides ? Theme.hairline : 0
                    border.color: Theme.outline
                }

                Part {
                    x: figure.span * figure.level
                    width: figure.span * figure.beside - 1
                    color: Theme.drawn
                }

                Part {
                    x: figure.span * (figure.level + figure.beside)
                    width: Math.round(figure.span - x)
                    color: root.sides ? Theme.blackSide : Theme.lost
                    border.width: root.sides ? Theme.hairline : 0
                    border.color: Theme.outline
                }
            }

            Rectangle {
                x: figure.span * figure.low
                y: 17
                width: figure.span * (figure.high - figure.low)
                height: 2
                visible: figure.beside >= 0
                color: Theme.muted

                Each {
                    model: 2

                    Rectangle {
                        required property int index

                        x: index * (figure.span * (figure.high - figure.low) - width)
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
