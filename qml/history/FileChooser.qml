import QtQuick
import Hiki
import Hiki.Models

// Asks for a file, through the browser or the platform's dialog, and before one is replaced.
Item {
    id: root

    property bool writes
    property var use
    property url chosenFile

    signal chosen(file: url)

    // `newName` is the name to offer for a new file, and empty where one is to be opened.
    function ask(title: string, newName: string, then: var): void {
        writes = newName !== "";
        use = then;
        if (!App.device.askBrowser(newName, root)) {
            dialog.setSource("SystemFileDialog.qml", {
                title: title,
                newName: newName,
                chooser: root
            });
        }
    }

    onChosen: file => {
        chosenFile = file;
        if (writes && App.device.fileInTheWay(file) !== "")
            overwrite.open();
        else
            use.call(null, file);
    }

    Loader {
        id: dialog
    }
    Sheet {
        id: overwrite

        title: qsTr("Replace the file?")

        MenuRow {
            objectName: "replaceFile"
            iconName: "warning"
            text: qsTr("Replace %1").arg(overwrite.visible ? App.device.fileInTheWay(root.chosenFile) : "")
            detail: qsTr("What it holds now is lost.")
            onPicked: root.use.call(null, root.chosenFile)
        }
    }
}
