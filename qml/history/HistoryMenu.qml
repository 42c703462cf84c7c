import QtQuick
import Hiki

Sheet {
    id: root

    // The games that the page lists.
    required property int count
    required property TransferFlow flow

    signal playersWanted()

    title: qsTr("Menu")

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
        enabled: root.count > 0
        iconName: "copy"
        text: qsTr("Copy %Ln game(s) to the clipboard", "", root.count)
        onPicked: root.flow.transfer.exportClipboard()
    }

    MenuRow {
        objectName: "editPlayers"
        sheet: root
        iconName: "merge"
        text: qsTr("Rename or merge players")
        onPicked: root.playersWanted()
    }
}
