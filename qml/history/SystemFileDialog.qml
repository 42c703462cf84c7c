import QtQuick
import QtQuick.Dialogs
import Hiki.Models

// It has a file of its own, since the web's Qt has no dialogs to import.
FileDialog {
    required property FolderList folders
    // The name to offer for a new file; empty where one is to be opened.
    required property string newName

    fileMode: newName === "" ? FileDialog.OpenFile : FileDialog.SaveFile
    // Not every dialog can ask before it overwrites, so none does, and Hiki asks.
    options: FileDialog.DontConfirmOverwrite // qmllint disable
    onAccepted: folders.chosen(selectedFile)
    Component.onCompleted: {
        currentFolder = folders.urlOf("", "");
        if (newName !== "")
            selectedFile = folders.urlOf(newName, "");
    }
}
