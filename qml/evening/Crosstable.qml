pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The standings, and where there is room, each player's points against each.
Column {
    id: root

    required property RowModel standings
    property bool showsHeadToHead: true
    property int size: Theme.bodyText
    readonly property real rowHeight: size * (showsHeadToHead ? 2.2 : 1.5)
    readonly property int pointsWidth: size * 2.6
    readonly property int cell: showsHeadToHead ? Math.min(size * 2.4, (width * 0.72 - pointsWidth) / Math.max(1, standings.count)) : 0

    component Cell: FittedLabel {
        width: root.cell
        height: root.rowHeight
        horizontalAlignment: Text.AlignHCenter
        size: root.size
        minimumPixelSize: 7
        Accessible.ignored: true
    }

    Layout.fillWidth: true

    Row {
        x: root.width - root.pointsWidth - width
        visible: root.showsHeadToHead

        Each {
            model: root.showsHeadToHead ? root.standings : null

            Cell {
                required property string name

                height: root.size * 1.5
                text: Array.from(name.replace(/[\u200e\u2068]/g, "")).slice(0, root.cell > root.size * 1.6 ? 2 : 1).join("")
                muted: true
            }
        }
    }

    Each {
        model: root.standings

        Rectangle {
            id: line

            required property int index
            required property int rank
            required property string name
            required property string points
            required property int games
            required property list<string> against

            objectName: "standing" + index
            width: root.width
            height: root.rowHeight
            radius: Theme.gap
            color: root.showsHeadToHead && index % 2 === 0 ? Theme.surface : "transparent"
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1. %3: %2 of %n", "", games).arg(rank).arg(points).arg(name)

            NameLabel {
                x: Theme.gap
                width: headToHead.x - x
                height: line.height
                text: line.rank + ". " + line.name
                size: root.size
                Accessible.ignored: true
            }

            Row {
                id: headToHead

                x: line.width - root.pointsWidth - width
                height: line.height

                Each {
                    model: root.showsHeadToHead ? line.against.length : 0

                    Cell {
                        required property int index

                        text: index === line.index ? "×" : line.against[index] || "·"
                        muted: !line.against[index]
                    }
                }
            }

            Cell {
                x: line.width - width
                width: root.pointsWidth
                text: line.points
                color: Theme.accent
                strong: true
            }
        }
    }
}
