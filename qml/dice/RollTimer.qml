import QtQuick
import Hiki
import Hiki.Models

// Ends each phase of a game's roll when the theme's time for it is up.
Item {
    id: root

    required property Play game

    function durationOf(roll: RollModel): int {
        if (roll.phase === RollModel.Pausing)
            return Theme.pause;
        if (roll.phase === RollModel.Tumbling)
            return Theme.tumble[roll.pace];
        return (roll.hit ? Theme.showHit : Theme.showMiss)[roll.pace];
    }

    function follow(): void {
        timer.stop();
        timer.interval = Math.max(1, durationOf(game.roll));
        timer.running = enabled && game.roll.phase !== RollModel.Idle;
    }

    objectName: "rollTimer"
    onEnabledChanged: follow()
    Component.onCompleted: follow()

    Timer {
        id: timer

        onTriggered: root.game.advance()
    }

    Connections {
        function onPhaseChanged(): void {
            root.follow();
        }

        target: root.game.roll
    }
}
