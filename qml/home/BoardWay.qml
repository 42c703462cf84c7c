import QtQuick
import Hiki
import Hiki.Models

// A way to play on a board. It leads to the choices; its button starts with those of last time.
Way {
    id: root

    // A NewGameForm.Way.
    required property int way

    onTapped: Nav.open("setup/NewGamePage", {
        form: App.formFor(way)
    })

    IconButton {
        objectName: "startAtOnce"
        radius: height / 2
        color: Theme.raised
        ink: Theme.accent
        iconName: "play"
        text: qsTr("Start at once: %1").arg(root.text)
        onTapped: App.startAtOnce(root.way)
    }
}
