import QtQuick
import Hiki
import Hiki.Models

Sheet {
    id: root

    // The games that the page lists.
    required property int count
    required property TransferFlow flow

    signal newGameWanted()
    signal playersWanted()

    title: qsTr("Menu")
    onAboutToShow: undo.visible = flow.transfer.canUndoImport()

    MenuRow {
        objectName: "addGame"
        iconName: "plus"
        text: qsTr("Add a game played without Hiki")
        onPicked: root.newGameWanted()
    }

    MenuRow {
        objectName: "import"
        iconName: "import"
        text: qsTr("Import")
        detail: qsTr("A backup, game records or a house rule")
        onPicked: root.flow.offerImport()
    }

    MenuRow {
        id: undo

        objectName: "undoLastImport"
        iconName: "undo"
        text: qsTr("Undo the last import")
        onPicked: root.flow.transfer.undoImport()
    }

    MenuRow {
        objectName: "saveGames"
        enabled: root.count > 0
        iconName: "export"
        text: qsTr("Save %Ln game(s) to a file", "", root.count)
        onPicked: root.flow.saveGames()
    }

    MenuRow {
        objectName: "copyGames"
        visible: App.device.hasClipboard
        enabled: root.count > 0
        iconName: "copy"
        text: qsTr("Copy %Ln game(s) to the clipboard", "", root.count)
        onPicked: root.flow.transfer.exportClipboard()
    }

    MenuRow {
        objectName: "editPlayers"
        iconName: "merge"
        text: qsTr("Rename or merge players")
        onPicked: root.playersWanted()
    }

    MenuRow {
        objectName: "backUp"
        iconName: "export"
        text: qsTr("Back up")
        detail: qsTr("Games, house rules and progress in one file")
        onPicked: root.flow.backUp()
    }
}
