pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// A game with a board, in the seating that the players have chosen.
PlayPage {
    id: root

    readonly property bool twoOnScreen: !game.atTheTable && !game.againstComputer && !game.lesson
    readonly property int seating: twoOnScreen ? App.settings.seating : Settings.SideBySide
    property bool flipped: false
    readonly property bool whiteIsNear: {
        if (seating === Settings.PassTheDevice)
            return game.black.onTurn === flipped;
        return game.whiteSitsNear !== flipped;
    }
    readonly property int turns: game.atTheTable ? App.settings.tableTurns & 3 : whiteIsNear ? 0 : 2

    When {
        active: root.seating !== Settings.FaceToFace

        SharedLayout {
            width: root.width
            height: root.height
            game: root.game
            turns: root.turns
            wide: root.wide
            roomy: root.roomy
            onMenuRequested: menu.show(false)
        }
    }

    When {
        active: root.seating === Settings.FaceToFace

        FaceToFaceLayout {
            width: root.width
            height: root.height
            game: root.game
            whiteIsNear: root.whiteIsNear
            wide: root.wide
            roomy: root.roomy
            onMenuRequested: far => menu.show(far)
        }
    }

    GameMenu {
        id: menu

        function show(far: bool): void {
            const ownSide = root.seating === Settings.FaceToFace;
            forWhite = ownSide ? root.whiteIsNear !== far : root.game.againstComputer ? root.game.black.computer : root.game.white.onTurn;
            upsideDown = far;
            open();
        }

        game: root.game
        offersSeating: root.twoOnScreen
        onTurnRequested: {
            if (root.game.atTheTable)
                App.settings.tableTurns = (root.turns + 1) % 4;
            else
                root.flipped = !root.flipped;
        }
    }

    Shortcut {
        sequence: "R"
        autoRepeat: false
        enabled: root.inFront
        onActivated: root.game.board.roll()
    }

    Shortcut {
        sequence: "E"
        autoRepeat: false
        enabled: root.inFront
        onActivated: root.game.board.endTurn()
    }
}
