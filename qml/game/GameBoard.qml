import QtQuick
import Hiki
import Hiki.Models

// The board of a game, with the roll over the half where the victim is not.
BoardView {
    id: root

    required property GameModel game
    property bool forBoth: false

    board: game.view.board
    interactive: true
    onSquareTapped: square => {
        root.game.board.tapSquare(square);
        if (root.game.view.hasSelection)
            App.taps.expectAnother();
    }
    onPickedUp: square => root.game.board.pickUp(square)
    onDropped: (from, to) => root.game.board.drop(from, to)

    RollTray {
        readonly property real offset: Math.max(0, root.down * root.cell / 2 - height / 2 - root.cell * 0.4)

        x: (root.width - width) / 2
        y: (root.height - height) / 2 + (visible && root.isInLowerHalf(roll.square) ? -offset : offset)
        rotation: root.piecesUpsideDown ? 180 : 0
        roll: root.game.roll
        dieSize: Math.min(root.cell * 1.25, 104)
        forBoth: root.forBoth
    }
}
