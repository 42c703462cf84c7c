import QtQuick
import Hiki.Models

// Hands what happens in a game to a screen reader.
Item {
    id: root

    Accessible.role: Accessible.Notification

    Connections {
        function onAnnounced(text: string): void {
            root.Accessible.name = text;
            App.device.announce(root, text);
        }

        target: App.device
    }
}
