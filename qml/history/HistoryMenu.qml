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

    MenuRow {
        objectName: "addGame"
        sheet: root
        iconName: "plus"
        text: qsTr("Add a game played without Hiki")
        onPicked: root.newGameWanted()
    }

    MenuRow {
        objectName: "import"
        sheet: root
        iconName: "import"
        text: qsTr("Import games")
        onPicked: root.flow.offerImport()
    }

    MenuRow {
        objectName: "saveGames"
        sheet: root
        enabled: root.count > 0
        iconName: "export"
        text: qsTr("Save %Ln game(s) to a file", "", root.count)
        onPicked: root.flow.saveGames()
    }

    MenuRow {
        objectName: "copyGames"
        sheet: root
        visible: App.device.hasClipboard
        enabled: root.count > 0
        iconName: "copy"
        text: qsTr("Copy %Ln game(s) to the clipboard", "", root.count)
        onPicked: root.flow.transfer.exportClipboard()
    }

    ReviewAllRow {}

    MenuRow {
        objectName: "editPlayers"
        sheet: root
        iconName: "merge"
        text: qsTr("Rename or merge players")
        onPicked: root.playersWanted()
    }

    MenuRow {
        objectName: "backUp"
        sheet: root
        iconName: "export"
        text: qsTr("Back up")
        detail: qsTr("The whole history in one file")
        onPicked: root.flow.backUp()
    }

    MenuRow {
        objectName: "restore"
        sheet: root
        iconName: "import"
        text: qsTr("Restore")
        detail: qsTr("Adds what a backup has. Nothing here is lost.")
        onPicked: root.flow.restore()
    }
}
