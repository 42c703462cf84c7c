import QtQuick
import Hiki
import Hiki.Models

// Where a player acts. It shows one thing at a time: whatever the game is waiting for.
Item {
    id: root

    required property GameModel game
    // The player whose own console this is, or null if it serves both.
    property PlayerModel seat: null
    readonly property bool isLesson: game.lesson !== null
    readonly property string showing: {
        if (game.view.lookingBack)
            return "log";
        if (game.prompt.active && (!seat || (seat.white ? game.prompt.forWhite : game.prompt.forBlack)))
            return "prompt";
        if (game.prompt.waitingText !== "")
            return "waiting";
        if (game.pad.active)
            return "pad";
        return game.over && !isLesson ? "result" : "strikes";
    }
    readonly property bool showsRoll: game.roll.onShow || game.roll.latest && !game.over
    // A second place, for the last roll or else the turn list. A seat has no turn list of its own.
    readonly property bool hasMore: showing !== "log" && !isLesson && (!seat || showsRoll)
    readonly property bool split: hasMore && !seat && width >= Theme.twoColumns
    readonly property int cardHeight: 300 * Theme.textScale
    // With nothing to roll, a line or two say all there is.
    readonly property bool quiet: showing === "strikes" && !strikes.offersAnything
    readonly property bool stacked: hasMore && !split && height >= (quiet ? 170 : cardHeight + 150)

    LastTurn {
        id: lastTurn

        width: root.width
        visible: root.showing === "strikes" && !root.seat && !root.isLesson && !root.split && !root.stacked && root.height >= 270 && rows.count > 0 && !stage.visible
        rows: root.game.view.lastTurn
    }

    Item {
        id: main

        width: root.split ? root.width * 0.56 : root.width
        height: !root.stacked ? root.height : root.quiet ? Theme.row * Theme.textScale : Math.max(root.cardHeight, root.height * 0.6)
        y: root.height - height

        StrikePanel {
            id: strikes

            anchors.fill: parent
            anchors.topMargin: lastTurn.visible ? lastTurn.height : 0
            visible: root.showing === "strikes"
            covered: stage.visible && !root.split && !root.stacked
            game: root.game
            mine: !root.seat || root.seat.onTurn
        }

        PromptCard {
            anchors.fill: parent
            visible: root.showing === "prompt"
            game: root.game
        }

        DicePadCard {
            anchors.fill: parent
            visible: root.showing === "pad"
            game: root.game
        }

        ResultCard {
            anchors.fill: parent
            visible: root.showing === "result"
            game: root.game
        }

        ConsoleCard {
            anchors.fill: parent
            visible: root.showing === "waiting"
            buttons: CardButton {
                objectName: "withdraw"
                visible: root.game.prompt.withdrawable
                text: qsTr("Withdraw")
                onTapped: root.game.cancel()
            }

            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                text: root.game.prompt.waitingText
                size: Theme.headingText
                strong: true
            }
        }
    }

    TurnLog {
        id: log

        x: root.split ? main.width + Theme.gap : 0
        width: root.width - x
        height: root.stacked ? main.y - Theme.gap : root.height
        visible: root.showing === "log" || hasPlace && !root.showsRoll
        hasPlace: !root.seat && (root.split || root.stacked)
        game: root.game
    }

    // With no second place, it stands in for the strikes while the dice roll.
    RollStage {
        id: stage

        x: log.x
        width: log.width
        height: root.split || root.stacked ? log.height : strikes.offersAnything ? root.height - strikes.buttonsHeight - Theme.tight : root.height
        visible: root.split || root.stacked ? root.showsRoll : root.showing === "strikes" && (root.game.roll.onShow || root.showsRoll && !strikes.mine)
        game: root.game
    }
}
