import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The note is saved however the sheet or the window is closed. If that fails, it stays open once.
Sheet {
    id: root

    required property string gameId
    property string lastText
    property string problem

    signal saved(note: string)

    function edit(note: string): void {
        problem = "";
        lastText = note;
        field.text = note;
        open();
        field.forceActiveFocus();
        field.cursorPosition = field.length;
    }

    // Says whether the note may be left: it is saved, or the writer has been told that it is not.
    function save(): bool {
        const told = problem !== "" && field.text === lastText;
        if (field.text === lastText && !told)
            return true;
        lastText = field.text;
        problem = App.savedGames.saveNote(gameId, field.text);
        if (problem === "")
            saved(field.text.trim());
        return problem === "" || told;
    }

    title: qsTr("Note")
    onClosed: {
        if (!save())
            open();
    }

    Connections {
        function onClosing(): void {
            if (root.visible && !root.save())
                Nav.mayClose = false;
        }

        target: Nav
    }

    Connections {
        // A phone may end an app that is out of sight without a word.
        function onInForegroundChanged(): void {
            if (root.visible)
                root.save();
        }

        target: App.device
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
