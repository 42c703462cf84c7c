import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

RowLayout {
    id: root

    required property Replay replay
    readonly property bool playing: clock.running
    readonly property bool atEnd: replay.step === replay.steps.count

    signal stepped()

    function stop(): void {
        clock.stop();
    }

    function go(step: int): void {
        stop();
        replay.step = step;
        stepped();
    }

    function playOrPause(): void {
        if (playing) {
            stop();
            return;
        }
        replay.step = atEnd ? 0 : replay.step + 1;
        clock.running = !atEnd;
        stepped();
    }

    component Key: IconButton {
        Layout.fillWidth: true
        color: Theme.raised
    }

    spacing: Theme.tight

    Timer {
        id: clock

        objectName: "autoplay"
        interval: root.replay.shown.hit || root.replay.shown.grade > 0 ? 1.6 * Theme.autoplay : Theme.autoplay
        repeat: true
        onTriggered: {
            root.replay.step += 1;
            if (root.atEnd)
                stop();
        }
    }

    Key {
        objectName: "first"
        enabled: root.replay.step > 0
        iconName: "first"
        text: qsTr("To the start")
        onTapped: root.go(0)
    }

    Key {
        objectName: "previous"
        enabled: root.replay.step > 0
        autoRepeat: true
        iconName: "back"
        text: qsTr("Step back")
        onTapped: root.go(root.replay.step - 1)
    }

    Key {
        objectName: "play"
        enabled: root.replay.steps.count > 0
        color: Theme.accent
        ink: Theme.accentText
        iconName: root.playing ? "pause" : "play"
        text: root.playing ? qsTr("Pause") : qsTr("Play through")
        onTapped: root.playOrPause()
    }

    Key {
        objectName: "next"
        enabled: !root.atEnd
        autoRepeat: true
        iconName: "forward"
        text: qsTr("Step forward")
        onTapped: root.go(root.replay.step + 1)
    }

    Key {
        objectName: "last"
        enabled: !root.atEnd
        iconName: "last"
        text: qsTr("To the end")
        onTapped: root.go(root.replay.steps.count)
    }
}
