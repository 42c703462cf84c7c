import QtQuick
import Hiki.Models

// Asks for a file, through the browser or the platform's dialog.
Item {
    id: root

    signal chosen(file: url)

    // `newName` is the name to offer for a new file, and empty where one is to be opened.
    function ask(title: string, newName: string): void {
        if (!App.device.askBrowser(newName, root)) {
            dialog.setSource("SystemFileDialog.qml", {
                title: title,
                newName: newName,
                chooser: root
            });
        }
    }

    Loader {
        id: dialog
    }
}
