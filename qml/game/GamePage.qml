pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// A game with a board, in the seating that the players have chosen.
PlayPage {
    id: root

    readonly property bool twoOnScreen: !game.state.atTheTable && !game.state.againstComputer && !game.lesson
    readonly property int seating: twoOnScreen ? App.settings.seating : Settings.SideBySide
    readonly property bool whiteIsNear: {
        if (seating === Settings.PassTheDevice)
            return game.black.state.onTurn === game.state.turned;
        return game.state.whiteSitsNear !== game.state.turned;
    }
    readonly property int turns: game.state.atTheTable ? App.settings.tableTurns & 3 : whiteIsNear ? 0 : 2

    function showMenu(far: bool): void {
        const hasOwnSide = seating === Settings.FaceToFace;
        Nav.openSheet("game/GameMenu", root, {
            game: game,
            page: root,
            offersSeating: twoOnScreen,
            forWhite: hasOwnSide ? whiteIsNear !== far : game.state.againstComputer ? game.black.state.computer : game.white.state.onTurn,
            upsideDown: far
        });
    }

    When {
        active: root.seating !== Settings.FaceToFace

        SharedLayout {
            width: root.width
            height: root.height
            game: root.game
            turns: root.turns
            wide: root.wide
            roomy: root.roomy
            onMenuRequested: root.showMenu(false)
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
            onMenuRequested: far => root.showMenu(far)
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
