pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// Ratings game by game, with their players below.
Chart {
    id: root

    required property list<string> axis

    function followNearest(place: point): void {
        let nearest = -1;
        let least = Theme.touch;
        for (let figure = 0; figure < lines.count; ++figure) {
            const line = lines.itemAt(figure) as CourseLine;
            const distance = line.distanceOf(line.nearestPoint(place), place);
            nearest = distance < least ? figure : nearest;
            least = Math.min(least, distance);
        }
        if (nearest >= 0)
            followed(nearest, (lines.itemAt(nearest) as CourseLine).nearestPoint(place));
    }

    topPadding: Theme.margin
    spacing: Theme.margin

    MouseArea {
        id: plot

        objectName: "plot"
        x: Theme.gap + 3.2 * Theme.smallText
        width: root.width - x - Theme.margin
        height: 180
        onClicked: root.followNearest(Qt.point(mouseX, mouseY))

        Each {
            model: root.axis.length

            Rectangle {
                id: rule

                required property int index

                y: plot.height * (1 - index / 2)
                width: plot.width
                height: Theme.hairline
                color: Theme.raised

                Label {
                    x: -width - Theme.gap
                    y: -height / 2
                    text: root.axis[rule.index] ?? ""
                    size: Theme.smallText
                    muted: true
                    Accessible.ignored: true
                }
            }
        }

        Each {
            id: lines

            model: root.figures

            CourseLine {
                width: plot.width
                height: plot.height
            }
        }
    }

    Flow {
        width: root.width

        Each {
            model: root.figures

            Figure {
                id: figure

                required property int number

                width: Math.min(root.width, name.x + Math.ceil(name.implicitWidth) + Theme.gap)
                onClicked: root.followed(index, -1)

                RankBadge {
                    x: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: 18
                    height: width
                    rank: figure.number
                }

                Label {
                    id: name

                    objectName: "userText"
                    x: Theme.smallPiece
                    width: figure.width - x
                    height: figure.height
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                    text: figure.label
                    size: Theme.smallText
                    Accessible.ignored: true
                }
            }
        }
    }
}
