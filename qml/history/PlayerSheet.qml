import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Renames a player, or merges two.
Sheet {
    id: root

    readonly property bool merging: editor.namesake !== ""

    signal renamed(name: string)

    // With no name it first asks whom.
    function edit(player: string): void {
        editor.edit(player);
        open();
    }

    title: qsTr("Rename or merge")

    PlayerEditor {
        id: editor

        onRenamed: (oldName, newName) => {
            App.form.renamePlayer(oldName, newName);
            root.close();
            root.renamed(newName);
        }
    }

    Paragraph {
        visible: editor.player === "" && editor.others.rows.count === 0
        text: qsTr("No game has a named player yet.")
    }

    Heading {
        visible: editor.player !== ""
        text: qsTr("New name for %1").arg(editor.player)
    }

    TextField {
        objectName: "newName"
        Layout.fillWidth: true
        visible: editor.player !== ""
        placeholderText: qsTr("Name")
        text: editor.newName
        onTextEdited: editor.newName = text
    }

    ChoiceChips {
        title: editor.player === "" ? qsTr("Player") : qsTr("Or merge into")
        choices: editor.others
        onPicked: key => {
            if (editor.player === "")
                editor.edit(key);
            else
                editor.newName = key === editor.namesake ? editor.player : key;
        }
    }

    ChoiceChips {
        objectName: "merged"
        title: qsTr("Or take back the merge of")
        choices: editor.merged
        onPicked: key => editor.separate(key)
    }

    Notice {
        text: editor.problem !== "" ? editor.problem : editor.warning
    }

    MenuRow {
        objectName: "gamesTogether"
        sheet: root
        visible: editor.countTogether > 0
        iconName: "history"
        text: qsTr("Show their %n game(s)", "", editor.countTogether)
        onPicked: Nav.open("history/HistoryPage", {
            basis: editor.gamesTogether
        })
    }

    Button {
        objectName: "apply"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        visible: editor.player !== ""
        enabled: editor.canApply
        primary: true
        iconName: root.merging ? "merge" : "edit"
        text: root.merging ? qsTr("Merge") : qsTr("Rename")
        onTapped: editor.apply()
    }
}
