import QtQuick
import QtQuick.Dialogs
import Hiki
import Hiki.Models

// Asks for a file: with the platform's dialog where it has one, and else with a sheet.
Item {
    id: root

    property string title
    // The name to offer for a new file; empty where one is to be opened.
    property string newName
    readonly property string suffix: newName.slice(newName.lastIndexOf(".") + 1)
    readonly property FolderList folder: FolderList {}
    property bool hasNativeDialog: true

    signal chosen(file: url)

    function ask(question: string, name: string): void {
        title = question;
        newName = name;
        if (hasNativeDialog) {
            dialog.currentFolder = folder.urlOf("", "");
            if (name !== "")
                dialog.selectedFile = folder.urlOf(name, "");
            dialog.open();
            hasNativeDialog = folder.isNative(dialog);
        }
        if (hasNativeDialog)
            return;
        dialog.close();
        folder.enter(".");
        sheet.setSource("FileSheet.qml", {
            title: question,
            folder: folder,
            newName: name,
            suffix: suffix
        });
    }

    FileDialog {
        id: dialog

        title: root.title
        fileMode: root.newName === "" ? FileDialog.OpenFile : FileDialog.SaveFile
        // Not every dialog can ask before it overwrites, so none does, and Hiki asks.
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        defaultSuffix: root.suffix
        onAccepted: root.chosen(selectedFile)
    }

    Loader {
        id: sheet

        onLoaded: {
            const made = item as FileSheet;
            made.chosen.connect(root.chosen);
            made.open();
        }
    }
}
