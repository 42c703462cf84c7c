import QtQuick
import Hiki
import Hiki.Models

// A board that passes its taps and drags on.
BoardView {
    id: root

    required property BoardInput input

    board: input.board
    interactive: true
    onSquareTapped: square => {
        root.input.tapSquare(square);
        if (root.input.state.hasSelection)
            App.taps.expectAnother();
    }
    onPickedUp: square => root.input.pickUp(square)
    onDropped: (from, to) => root.input.drop(from, to)
}
