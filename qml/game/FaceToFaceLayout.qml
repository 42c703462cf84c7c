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
    // In a low column, the player who waits keeps only their bar, unless they have something to read.
    readonly property bool oneAtATime: wide && !roomy && !game.over && game.prompt.waitingText === ""

    signal menuRequested(far: bool)

    function heightOfSeat(player: PlayerModel): real {
        if (oneAtATime)
            return player.onTurn ? height - 3 * margin - barHeight : barHeight;
        return wide ? (height - 3 * margin) / 2 : board.y - 2 * margin;
    }

    SeatPanel {
        objectName: "farSeat"
        x: root.panelX
        y: root.margin
        width: root.panelWidth
        height: root.heightOfSeat(root.far)
        rotation: 180
        game: root.game
        player: root.far
        barHeight: root.barHeight
        twoLines: root.wide && root.roomy
        onMenuRequested: root.menuRequested(true)
    }

    GameBoard {
        id: board

        x: (root.width - width - (root.wide ? root.panelWidth + root.margin : 0)) / 2
        y: (root.height - height) / 2
        width: height * root.shape
        height: Math.max(down, Math.floor(root.boardHeight / down) * down)
        game: root.game
        turns: root.whiteIsNear ? 0 : 2
        piecesUpsideDown: root.far.onTurn
    }

    SeatPanel {
        objectName: "nearSeat"
        x: root.panelX
        y: root.height - root.margin - height
        width: root.panelWidth
        height: root.heightOfSeat(root.near)
        game: root.game
        player: root.near
        barHeight: root.barHeight
        twoLines: root.wide && root.roomy
        onMenuRequested: root.menuRequested(false)
    }
}
