pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// One side's last volley, less its hits. A tap rolls a line, and the first button rolls them all.
// The lines narrow and then wrap, so that none is ever out of sight.
Item {
    id: root

    required property DiceInput dice
    required property PlayerModel player
    required property int rowHeight
    readonly property RowModel lines: player.white ? dice.whiteLines : dice.blackLines
    readonly property int across: Math.max(3, Math.min(lines.count, Math.floor((grid.width + Theme.tight) / (Theme.touch + Theme.tight))))

    height: Math.max(rowHeight, grid.height)

    Pressable {
        id: all

        objectName: "rollAll"
        width: Math.max(Theme.row + Theme.tight, Math.min(root.width * 0.2, 150))
        height: root.height
        padding: Theme.tight
        color: Theme.raised
        enabled: root.player.white ? root.dice.whiteCanRollAll : root.dice.blackCanRollAll
        text: qsTr("%1: roll all again").arg(root.player.name)
        onTapped: root.dice.rollAll(root.player.white)

        Column {
            anchors.centerIn: parent
            width: all.availableWidth

            NameLabel {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: root.player.name
                size: root.rowHeight > Theme.touch ? Theme.bodyText : Theme.smallText
                Accessible.ignored: true
            }

            FittedLabel {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Again")
                size: root.rowHeight > Theme.touch ? Theme.bodyText : Theme.smallText
                color: Theme.accent
                strong: true
                Accessible.ignored: true
            }
        }
    }

    Label {
        x: grid.x + Theme.gap
        width: grid.width - Theme.gap
        height: root.rowHeight
        visible: root.lines.count === 0
        fontSizeMode: Text.Fit
        text: qsTr("Misses wait here for another try.")
        size: Theme.smallText
        muted: true
    }

    Grid {
        id: grid

        x: all.width + Theme.tight
        width: root.width - x
        columns: root.across
        columnSpacing: Theme.tight
        rowSpacing: Theme.tight / 2

        Each {
            model: root.lines

            LineButton {
                width: Math.floor((grid.width + Theme.tight) / root.across) - Theme.tight
                height: root.rowHeight
                onTapped: root.dice.rollLine(root.player.white, index)
            }
        }
    }
}
