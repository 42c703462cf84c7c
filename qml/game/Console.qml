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
    readonly property bool split: width >= Theme.twoColumns && showing !== "log"
    readonly property int cardHeight: 300 * Theme.textScale
    // With nothing to roll, a line or two say all there is.
    readonly property bool quiet: showing === "strikes" && !strikes.offersAnything
    // The turn list takes the room that is left above.
    readonly property bool stacked: !split && showing !== "log" && !isLesson && height >= (quiet ? 170 : cardHeight + 150)

    Item {
        id: main

        width: root.split ? root.width * 0.56 : root.width
        height: !root.stacked ? root.height : root.quiet ? Theme.row * Theme.textScale + Theme.gap : Math.max(root.cardHeight, root.height * 0.6)
        y: root.height - height

        StrikePanel {
            id: strikes

            anchors.fill: parent
            visible: root.showing === "strikes"
            game: root.game
            mine: !root.seat || root.seat.onTurn
            showsLastTurn: !root.split && !root.stacked && !root.isLesson && root.height >= 190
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
        x: root.split ? main.width + Theme.gap : 0
        width: root.width - x
        height: root.stacked ? main.y - Theme.gap : root.height
        visible: root.showing === "log" || root.split || root.stacked
        game: root.game
    }
}
