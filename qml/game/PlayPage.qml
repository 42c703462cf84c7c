import QtQuick
import Hiki
import Hiki.Models

// What every page with a game does: it runs while it is in front, and a tap skips an animation.
Page {
    id: root

    required property Play play
    readonly property bool running: inFront && App.device.inForeground && Window.visibility !== Window.Minimized

    function goBack(): void {
        if (!play.cancel())
            Nav.back();
    }

    onRunningChanged: play.active = running
    onPlayChanged: {
        if (running)
            play.active = true;
    }

    TapHandler {
        enabled: root.play.busy
        onTapped: root.play.skip()
    }

    RollTimer {
        game: root.play
    }
}
