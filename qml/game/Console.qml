pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Where a player acts. It shows one thing at a time: whatever the game is waiting for.
Item {
    id: root

    required property GameModel game
    // The player whose own console this is, or null if it serves both.
    property PlayerModel seat: null
    property bool takesLog: true
    readonly property bool isLesson: game.lesson !== null
    readonly property string showing: {
        const prompt = game.prompt.state;
        if (game.view.state.lookingBack && takesLog)
            return "log";
        if (prompt.active && (!seat || (seat.white ? prompt.forWhite : prompt.forBlack)))
            return "prompt";
        if (prompt.waitingText !== "")
            return "waiting";
        if (game.pad.state.active)
            return "pad";
        return game.state.over && !isLesson ? "result" : "strikes";
    }
    // A lesson's last words are about its last roll.
    readonly property bool showsRoll: {
        const roll = game.roll.state;
        return roll.onShow ? roll.duel.length === 0 && (!seat || seat.white === roll.byWhite) : isLesson && game.state.over && roll.art !== "";
    }
    // A second place, for the roll, the outcome or else the turn list.
    readonly property bool hasMore: showing !== "log" && !isLesson && !seat
    readonly property bool split: hasMore && width >= Theme.twoColumns
    readonly property int cardHeight: 300 * Theme.textScale
    // With nothing to roll, a line or two say all there is.
    readonly property bool quiet: showing === "strikes" && !strikes.offersAnything
    readonly property bool stacked: hasMore && !split && height >= (quiet ? 170 : cardHeight + 150)
    readonly property bool showsOutcome: (split || stacked) && !showsRoll && !game.state.over && game.view.state.outcome !== ""

    Item {
        id: main

        width: root.split ? root.width * 0.56 : root.width
        height: !root.stacked ? root.height : root.quiet ? Theme.row * Theme.textScale : Math.max(root.cardHeight, root.height * 0.6)
        y: root.height - height

        StrikePanel {
            id: strikes

            anchors.fill: parent
            visible: root.showing === "strikes"
            covered: root.showsRoll && !root.split && !root.stacked
            game: root.game
            mine: !root.seat || root.seat.state.onTurn
            outcome: root.split || root.stacked || root.isLesson ? "" : root.game.view.state.outcome
        }

        ConsoleCards {
            anchors.fill: parent
            game: root.game
            showing: root.showing
        }
    }

    Item {
        id: second

        x: root.split ? main.width + Theme.gap : 0
        width: root.width - x
        height: root.stacked ? main.y - Theme.gap : root.height

        Once {
            needed: root.showing === "log" || root.split || root.stacked

            TurnLog {
                width: second.width
                height: second.height
                visible: root.showing === "log" || hasPlace && !root.showsRoll && !root.showsOutcome
                hasPlace: root.split || root.stacked
                game: root.game
            }
        }

        Once {
            needed: root.showsOutcome

            OutcomeCard {
                width: second.width
                height: second.height
                visible: root.showsOutcome
                view: root.game.view
            }
        }

        // With no second place, it stands in for the strikes while the dice roll.
        RollStage {
            width: second.width
            height: strikes.covered && strikes.offersAnything ? strikes.room : second.height
            visible: root.showsRoll && (root.split || root.stacked || root.showing === "strikes")
            roll: root.game.roll
        }
    }
}
