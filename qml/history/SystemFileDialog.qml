import QtQuick
import QtQuick.Dialogs
import Hiki
import Hiki.Models

// It has a file of its own, since the web's Qt has no dialogs to import.
FileDialog {
    required property FileChooser chooser
    // The name to offer for a new file; empty where one is to be opened.
    required property string newName

    objectName: "fileDialog"
    fileMode: newName === "" ? FileDialog.OpenFile : FileDialog.SaveFile
    defaultSuffix: newName.slice(newName.lastIndexOf(".") + 1)
    // Not every dialog can ask before it overwrites, so none does, and Hiki asks.
    options: FileDialog.DontConfirmOverwrite // qmllint disable
    onAccepted: chooser.chosen(selectedFile)
    Component.onCompleted: {
        currentFolder = App.device.inDocuments("");
        if (newName !== "")
            selectedFile = App.device.inDocuments(newName);
        open();
    }
}
