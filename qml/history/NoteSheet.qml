import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The note is saved however the sheet is closed. If that fails, the sheet comes back once.
Sheet {
    id: root

    required property string gameId
    property string lastText

    signal saved()

    function edit(note: string): void {
        editor.forgetProblem();
        lastText = note;
        field.text = note;
        open();
        field.forceActiveFocus();
        field.cursorPosition = field.length;
    }

    title: qsTr("Note")
    onAboutToHide: {
        if (field.text !== lastText)
            editor.save(gameId, field.text);
        lastText = field.text;
    }

    NoteEditor {
        id: editor

        onSaved: root.saved()
        onProblemChanged: {
            if (problem !== "")
                root.open();
        }
    }

    Notice {
        text: editor.problem
    }

    T.TextArea {
        id: field

        objectName: "noteText"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(2 * Theme.row, contentHeight + 2 * padding)
        padding: Theme.margin - Theme.tight
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.accentText
        font.family: Theme.fontFamily
        font.pixelSize: Theme.bodyText
        Accessible.name: root.title
        KeyNavigation.priority: KeyNavigation.BeforeItem
        KeyNavigation.tab: done

        background: Card {
            border.width: field.activeFocus ? 2 : Theme.hairline
            border.color: field.activeFocus ? Theme.accent : Theme.outline
        }
    }

    Button {
        id: done

        objectName: "done"
        Layout.fillWidth: true
        primary: true
        text: qsTr("Done")
        onClicked: root.close()
    }
}
