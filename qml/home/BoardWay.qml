import QtQuick
import Hiki
import Hiki.Models

// A way to play on a board. It leads to the choices; its button starts with those of last time.
Way {
    id: root

    property bool atTheTable: false
    property bool computer: false

    onClicked: Nav.open("setup/NewGamePage", {
        atTheTable: atTheTable,
        computer: computer
    })

    IconButton {
        objectName: "startAtOnce"
        radius: height / 2
        color: Theme.raised
        ink: Theme.accent
        iconName: "play"
        text: qsTr("Start at once: %1").arg(root.text)
        onClicked: App.startGame(root.atTheTable, root.computer)
    }
}
