import QtQuick
import Hiki
import Hiki.Models

// The device lies flat between the players, and each has a panel that is turned towards them.
// Upright the board lies between the panels. On its side they share one column beside the board.
Item {
    id: root

    required property GameModel game
    required property bool whiteIsNear
    required property bool wide
    required property bool roomy
    readonly property PlayerModel near: whiteIsNear ? game.white : game.black
    readonly property PlayerModel far: whiteIsNear ? game.black : game.white
    readonly property int margin: Theme.gap
    readonly property real shape: board.across / board.down
    readonly property int leastPanel: wide ? (roomy ? 360 : 300) : roomy ? 236 : 188
    readonly property real boardHeight: wide ? Math.min(height - 2 * margin, (width - leastPanel - 3 * margin) / shape) : Math.min(width / shape, height - 2 * leastPanel - 4 * margin)
    readonly property real panelWidth: wide ? Math.min(width - board.width - 3 * margin, 640) : width - 2 * margin
    readonly property real panelX: wide ? board.x + board.width + margin : margin
    readonly property int barHeight: !roomy ? Theme.touch : wide ? 72 : Theme.row
    // Who last opened the menu, and so gets the turn list.
    property bool farAsked: false
    readonly property bool asks: game.prompt.state.waitingText !== ""
    // Whether it is the far player who is to read the board and their panel now.
    readonly property bool farIsActive: {
        if (game.view.state.lookingBack)
            return farAsked;
        if (asks)
            return game.prompt.state.forWhite === far.white;
        return game.roll.state.onShow ? game.roll.state.byWhite === far.white : far.state.onTurn;
    }
    // A question takes the other's room but for a line, and in a low column so does a turn.
    readonly property int idleSeat: barHeight + (wide && roomy ? Theme.touch : 0) + (asks ? Theme.touch + Theme.tight : 0)
    readonly property bool oneAtATime: asks || wide && !roomy && !game.state.over
    readonly property real seatsHeight: wide ? height - 3 * margin : height - board.height - 4 * margin
    readonly property real farHeight: !oneAtATime ? seatsHeight / 2 : farIsActive ? seatsHeight - idleSeat : idleSeat

    signal menuRequested(far: bool)

    onMenuRequested: far => root.farAsked = far

    SeatPanel {
        objectName: "farSeat"
        x: root.panelX
        y: root.margin
        width: root.panelWidth
        height: root.farHeight
        rotation: 180
        game: root.game
        player: root.far
        takesLog: root.farAsked
        barHeight: root.barHeight
        twoLines: root.wide && root.roomy
        onMenuRequested: root.menuRequested(true)
    }

    GameBoard {
        id: board

        x: (root.width - width - (root.wide ? root.panelWidth + root.margin : 0)) / 2
        y: root.wide ? (root.height - height) / 2 : root.farHeight + 2 * root.margin
        width: height * root.shape
        height: Math.max(down, Math.floor(root.boardHeight / down) * down)
        game: root.game
        turns: root.whiteIsNear ? 0 : 2
        armiesFaceOwners: true
        marksUpsideDown: root.farIsActive
    }

    SeatPanel {
        objectName: "nearSeat"
        x: root.panelX
        y: root.height - root.margin - height
        width: root.panelWidth
        height: root.seatsHeight - root.farHeight
        game: root.game
        player: root.near
        takesLog: !root.farAsked
        barHeight: root.barHeight
        twoLines: root.wide && root.roomy
        onMenuRequested: root.menuRequested(false)
    }
}
