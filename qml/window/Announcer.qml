import QtQuick
import Hiki.Models

// Hands what happens in a game to a screen reader. The reader asks for the text a moment later, so
// texts that come close together are given as one.
Item {
    id: root

    property string waiting

    Accessible.role: Accessible.Notification

    Timer {
        id: soon

        interval: 150
        onTriggered: {
            root.Accessible.name = root.waiting.trim();
            root.waiting = "";
            App.device.announce(root, root.Accessible.name);
        }
    }

    Connections {
        function onAnnounced(text: string): void {
            root.waiting += " " + text;
            soon.start();
        }

        target: App.device
    }
}
