pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// Ratings game by game, with their players below.
Chart {
    id: root

    function followNearest(place: point): void {
        let nearest = -1;
        let least = Theme.touch;
        for (let entry = 0; entry < lines.count; ++entry) {
            const line = lines.itemAt(entry) as ChartLine;
            const distance = line.distanceOf(line.nearestPoint(place), place);
            nearest = distance < least ? entry : nearest;
            least = Math.min(least, distance);
        }
        if (nearest >= 0)
            followed(nearest, (lines.itemAt(nearest) as ChartLine).nearestPoint(place));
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

            model: root.entries

            ChartLine {
                width: plot.width
                height: plot.height
            }
        }
    }

    Row {
        x: plot.x

        Each {
            model: root.dates.length

            FittedLabel {
                required property int index

                objectName: "date" + index
                width: plot.width / 3
                height: Theme.smallText * 1.3
                horizontalAlignment: [Text.AlignLeft, Text.AlignHCenter, Text.AlignRight][index]
                text: root.dates[index] ?? ""
                size: Theme.smallText
                minimumPixelSize: 8
                muted: true
            }
        }
    }

    Flow {
        width: root.width

        Each {
            model: root.entries

            ChartEntry {
                id: entry

                required property int number
                required property int hue

                width: Math.min(root.width, name.x + Math.ceil(name.implicitWidth) + Theme.gap)
                onTapped: root.followed(index, -1)

                RankBadge {
                    x: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: 18 * Theme.textScale
                    height: width
                    rank: entry.number
                    hue: entry.hue
                }

                Label {
                    id: name

                    objectName: "userText"
                    x: Theme.smallPiece
                    width: entry.width - x
                    height: entry.height
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                    text: entry.label
                    size: Theme.smallText
                    Accessible.ignored: true
                }
            }
        }
    }
}
