import QtQuick
import Hiki
import Hiki.Models

// The device lies flat between the players, and each has a panel that is turned towards them.
Item {
    id: root

    required property GameModel game
    required property bool whiteIsNear
    required property bool wide
    readonly property PlayerModel near: whiteIsNear ? game.white : game.black
    readonly property PlayerModel far: whiteIsNear ? game.black : game.white
    readonly property int margin: Theme.gap
    readonly property real shape: board.across / board.down
    readonly property int leastPanel: wide ? Math.min(290, width * 0.31) : Math.min(236, height * 0.29)
    readonly property real boardHeight: wide ? Math.min(height - 2 * margin, (width - 2 * leastPanel - 4 * margin) / shape) : Math.min(width / shape, height - 2 * leastPanel - 4 * margin)
    readonly property real panelWidth: wide ? board.x - 2 * margin : width - 2 * margin
    readonly property real panelHeight: wide ? height - 2 * margin : board.y - 2 * margin

    signal menuRequested(far: bool)

    SeatPanel {
        objectName: "farSeat"
        x: root.margin
        y: root.margin
        width: root.panelWidth
        height: root.panelHeight
        rotation: 180
        game: root.game
        player: root.far
        onMenuRequested: root.menuRequested(true)
    }

    GameBoard {
        id: board

        anchors.centerIn: parent
        width: height * root.shape
        height: Math.max(down, Math.floor(root.boardHeight / down) * down)
        game: root.game
        turns: root.whiteIsNear ? 0 : 2
        piecesUpsideDown: root.far.onTurn
        forBoth: true
    }

    SeatPanel {
        objectName: "nearSeat"
        x: root.width - root.margin - width
        y: root.height - root.margin - height
        width: root.panelWidth
        height: root.panelHeight
        game: root.game
        player: root.near
        onMenuRequested: root.menuRequested(false)
    }
}
