import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The note is saved as it is typed. If that fails, the sheet and the window stay open once.
Sheet {
    id: root

    required property string gameId
    property bool warned: false
    property string problem

    signal saved(note: string)

    function edit(note: string): void {
        problem = "";
        field.text = note;
        open();
        field.forceActiveFocus();
        field.cursorPosition = field.length;
    }

    function store(): void {
        problem = App.savedGames.saveNote(gameId, field.text);
        warned = false;
        if (problem === "")
            saved(field.text.trim());
    }

    // Whether it is saved, or the writer has been told that it is not.
    function mayLeave(): bool {
        const told = warned;
        if (problem !== "")
            store();
        warned = true;
        return problem === "" || told;
    }

    title: qsTr("Note")
    onClosed: {
        if (!mayLeave())
            open();
    }

    Connections {
        function onClosing(): void {
            if (root.visible && !root.mayLeave())
                Nav.mayClose = false;
        }

        target: Nav
    }

    Notice {
        text: root.problem
    }

    T.TextArea {
        id: field

        objectName: "noteText"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(2 * Theme.row, contentHeight + 2 * padding)
        padding: Theme.margin - Theme.tight
        textFormat: TextEdit.PlainText
        onTextChanged: {
            if (root.visible)
                root.store();
        }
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
        onTapped: root.close()
    }
}
