import QtQuick
import Hiki

// What can be done with one game of the history. Its children are further rows.
Item {
    id: root

    required property string gameId
    required property string note
    property alias title: menu.title
    readonly property Sheet sheet: menu
    default property alias rows: extra.items

    signal noteSaved(note: string)

    data: [
        Sheet {
            id: menu

            MenuRow {
                objectName: "editNote"
                sheet: menu
                iconName: "note"
                text: root.note === "" ? qsTr("Add a note") : qsTr("Edit the note")
                onPicked: noteSheet.edit(root.note)
            }

            MenuRow {
                objectName: "copyGame"
                sheet: menu
                iconName: "copy"
                text: qsTr("Copy the record")
                onPicked: flow.transfer.exportClipboard()
            }

            MenuRow {
                objectName: "saveGame"
                sheet: menu
                iconName: "export"
                text: qsTr("Save the record to a file")
                onPicked: flow.saveGames()
            }

            ColumnBox {
                id: extra
            }
        },
        NoteSheet {
            id: noteSheet

            gameId: root.gameId
            onSaved: note => root.noteSaved(note)
        },
        TransferFlow {
            id: flow

            transfer.gameId: root.gameId
        }
    ]
}
