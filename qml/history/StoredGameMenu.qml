import QtQuick
import Hiki
import Hiki.Models

// What can be done with one game of the history. Its children are further rows.
Item {
    id: root

    required property string gameId
    required property string note
    property alias title: menu.title
    readonly property Sheet sheet: menu
    readonly property GameEditor editor: GameEditor {
        onOpened: (whiteName, blackName) => Nav.open("history/EditGamePage", {
            editor: root.editor,
            whiteName: whiteName,
            blackName: blackName
        })
        onSaved: root.edited()
        onAdded: gameId => root.added(gameId)
        onProblemChanged: {
            // The page for editing tells of its own.
            failure.text = root.visible ? problem : "";
            if (failure.text !== "")
                menu.open();
        }
    }
    default property alias rows: extra.items

    signal added(gameId: string)
    signal edited()
    signal noteSaved(note: string)

    data: [
        Sheet {
            id: menu

            Notice {
                id: failure
            }

            MenuRow {
                objectName: "editGame"
                iconName: "edit"
                text: qsTr("Edit the game")
                detail: qsTr("Players, result, date, evening and rating")
                onPicked: root.editor.open(root.gameId)
            }

            MenuRow {
                objectName: "undoEdit"
                visible: root.gameId !== "" && root.editor.undoable === root.gameId
                iconName: "undo"
                text: qsTr("Undo the edit")
                onPicked: root.editor.undo()
            }

            MenuRow {
                objectName: "editNote"
                iconName: "note"
                text: root.note === "" ? qsTr("Add a note") : qsTr("Edit the note")
                onPicked: noteSheet.edit(root.note)
            }

            MenuRow {
                objectName: "share"
                iconName: "export"
                text: qsTr("Share")
                onPicked: Nav.shareGame(root.gameId)
            }

            ColumnBox {
                id: extra
            }
        },
        NoteSheet {
            id: noteSheet

            gameId: root.gameId
            onSaved: note => root.noteSaved(note)
        }
    ]
}
