import QtQuick
import Hiki
import Hiki.Models

// The board of a game: it passes on taps and keys, and asks the choices.
BoardView {
    id: root

    required property GameModel game

    board: game.view.board
    interactive: true
    glowing: [game.white.inDanger ? game.white.kingSquare : -1, game.black.inDanger ? game.black.kingSquare : -1]
    onSquareTapped: square => {
        root.game.board.tapSquare(square);
        if (root.game.view.hasSelection)
            App.taps.expectAnother();
    }
    onPickedUp: square => root.game.board.pickUp(square)
    onDropped: (from, to) => root.game.board.drop(from, to)

    SquareChooser {
        view: root
        choice: root.game.view.choice
        onChosen: index => root.game.board.choose(index)
    }

    Shortcut {
        sequences: ["Left", "Right", "Up", "Down"]
        enabled: root.game.inFront && !root.activeFocus
        onActivated: root.forceActiveFocus()
    }
}
