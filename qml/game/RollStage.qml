import QtQuick
import Hiki
import Hiki.Models

// The place of the roll, beside the board and never over it.
Card {
    id: root

    required property GameModel game
    readonly property RollModel roll: game.roll
    readonly property bool low: height < 150
    readonly property bool listsVolley: height >= 110
    readonly property real room: height - 2 * Theme.gap - (listsVolley ? volley.height : 0)

    objectName: "rollStage"
    color: Theme.tray
    border.width: roll.pace === RollModel.Grand || roll.hit && !roll.tumbling ? 3 : Theme.hairline
    border.color: roll.hit && !roll.tumbling ? Theme.trayHit : roll.pace === RollModel.Grand ? Theme.trayGlow : Theme.outline

    LastTurn {
        id: volley

        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * x
        visible: root.listsVolley && (!root.roll.tumbling || root.game.view.inVolley)
        rows: root.game.view.lastTurn
        againstTray: true
    }

    Item {
        id: main

        // Low, the verdict stands beside the dice and takes the width of two and a half.
        readonly property int dieSize: Math.max(16, Math.min(height / (root.low ? 1.2 : 1.9), width / (dice.span + (root.low ? 2.5 : 0)), 120))

        x: Theme.gap
        y: root.height - Theme.gap - height
        width: root.width - 2 * x
        height: root.room

        RollView {
            id: dice

            x: (main.width - width - (root.low ? main.dieSize * 2.5 : 0)) / 2
            y: (main.height - height - (root.low ? 0 : verdict.height)) / 2
            roll: root.roll
            size: main.dieSize
        }

        Verdict {
            id: verdict

            x: root.low ? dice.x + dice.width + main.dieSize * 0.25 : (main.width - width) / 2
            y: root.low ? (main.height - height) / 2 : dice.y + dice.height + Theme.tight
            roll: root.roll
            size: main.dieSize * (root.low ? 0.42 : 0.48)
        }
    }
}
