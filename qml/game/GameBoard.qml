pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

InputBoard {
    id: root

    required property GameModel game

    input: game.board
    glowing: [game.white.inDanger ? game.white.state.kingSquare : -1, game.black.inDanger ? game.black.state.kingSquare : -1]

    // A real try at a king takes the wider part of the board that its two pieces leave free.
    When {
        active: root.game.roll.state.duel.length > 0

        RollStage {
            readonly property real from: root.placeOf(roll.state.duel[0] ?? 0).y
            readonly property real to: root.placeOf(roll.state.duel[1] ?? 0).y
            readonly property real above: Math.min(from, to) - root.cell / 2
            readonly property real below: root.height - Math.max(from, to) - root.cell / 2

            objectName: "kingStage"
            x: Theme.gap
            y: above > below ? above - height - Theme.tight : root.height - below + Theme.tight
            width: root.width - 2 * x
            height: Math.min(Math.max(above, below), root.cell * 4) - 2 * Theme.tight
            rotation: root.marksUpsideDown ? 180 : 0
            roll: root.game.roll
        }
    }

    Shortcut {
        sequences: ["Left", "Right", "Up", "Down"]
        enabled: root.game.inFront && !root.activeFocus
        onActivated: root.forceActiveFocus()
    }
}
