import QtQuick
import QtQuick.Templates as T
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
        const roll = game.roll.state;
        timer.stop();
        timer.interval = Math.max(1, !roll.onShow ? Theme.pause : roll.tumbling ? Theme.tumbleTime(game.roll) : Theme.showTime(game.roll));
        timer.running = game.state.busy && !roll.held;
    }

    onInSightChanged: game.inFront = inSight
    T.StackView.onRemoved: game.left()
    Component.onDestruction: game.close()

    TapHandler {
        enabled: root.game.state.busy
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

    Connections {
        function onChanged(): void {
            root.timeAnimation();
        }

        target: root.game
    }
}
