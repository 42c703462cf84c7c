import QtQuick
import Hiki
import Hiki.Models

// Asks for a file: through the browser or the platform's dialog, and with neither, with a sheet.
Item {
    id: root

    readonly property FolderList folder: FolderList {
        onChosen: file => root.chosen(file)
    }
    property bool hasNativeDialog: true

    signal chosen(file: url)

    // `newName` is the name to offer for a new file, and empty where one is to be opened.
    function ask(title: string, newName: string): void {
        if (folder.askBrowser(newName))
            return;
        const suffix = newName.slice(newName.lastIndexOf(".") + 1);
        if (hasNativeDialog) {
            asker.setSource("SystemFileDialog.qml", {
                title: title,
                folders: folder,
                newName: newName,
                defaultSuffix: suffix
            });
            hasNativeDialog = folder.openIfNative(asker.item);
        }
        if (hasNativeDialog)
            return;
        // In a newer Qt the dialog that was tried is a window, which keeps the focus when it closes.
        root.Window.window.requestActivate();
        folder.enter(".");
        asker.setSource("FileSheet.qml", {
            title: title,
            folder: folder,
            newName: newName,
            suffix: suffix
        });
        const sheet = asker.item as FileSheet;
        sheet.chosen.connect(root.chosen);
        sheet.open();
    }

    Loader {
        id: asker
    }
}
