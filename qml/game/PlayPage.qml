import QtQuick
import Hiki
import Hiki.Models

// What every page with a game does: it times the animations, and a tap skips one.
Page {
    id: root

    required property GameModel game
    readonly property bool inSight: inFront && App.device.inForeground && Window.visibility !== Window.Minimized

    function goBack(): void {
        if (!game.cancel())
            Nav.back();
    }

    function timeAnimation(): void {
        const roll = game.roll;
        timer.stop();
        timer.interval = Math.max(1, !roll.onShow ? Theme.pause : roll.tumbling ? Theme.tumbleTime(roll) : Theme.showTime(roll));
        timer.running = game.busy && !roll.held;
    }

    onInSightChanged: game.inFront = inSight
    Component.onDestruction: game.close()

    TapHandler {
        enabled: root.game.busy
        onTapped: {
            if (!App.taps.doubled)
                root.game.skip();
        }
    }

    Timer {
        id: timer

        objectName: "animationTimer"
        onTriggered: root.game.advance()
    }

    NamesSheet {
        id: names

        game: root.game
    }

    Connections {
        function onChanged(): void {
            root.timeAnimation();
        }

        function onNamesWanted(forEvening: bool): void {
            names.show(forEvening);
        }

        target: root.game
    }
}
