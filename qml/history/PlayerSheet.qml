import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Renames a player, or merges two.
Sheet {
    id: root

    readonly property bool merging: editor.state.namesake !== ""

    signal renamed(name: string)

    // With no name it first asks whom.
    function edit(player: string): void {
        editor.edit(player);
        open();
    }

    title: qsTr("Rename or merge")

    PlayerEditor {
        id: editor

        onRenamed: name => {
            App.savedGames.refresh();
            root.close();
            root.renamed(name);
        }
    }

    Paragraph {
        visible: editor.state.player === "" && editor.others.rows.count === 0
        text: qsTr("No game has a named player yet.")
    }

    Heading {
        visible: editor.state.player !== ""
        text: qsTr("New name for %1").arg(editor.state.player)
    }

    TextField {
        objectName: "newName"
        Layout.fillWidth: true
        visible: editor.state.player !== ""
        placeholderText: qsTr("Name")
        text: editor.state.newName
        onTextEdited: editor.setNewName(text)
    }

    ChoiceChips {
        title: editor.state.player === "" ? qsTr("Player") : qsTr("Or merge into")
        choices: editor.others
        onPicked: key => {
            if (editor.state.player === "")
                editor.edit(key);
            else
                editor.setNewName(key === editor.state.namesake ? editor.state.player : key);
        }
    }

    ChoiceChips {
        objectName: "merged"
        title: qsTr("Or take back the merge of")
        choices: editor.merged
        onPicked: key => editor.separate(key)
    }

    Notice {
        text: editor.problem !== "" ? editor.problem : editor.state.warning
    }

    MenuRow {
        objectName: "gamesTogether"
        visible: editor.state.countTogether > 0
        iconName: "history"
        text: qsTr("Show their %n game(s)", "", editor.state.countTogether)
        onPicked: Nav.open("history/HistoryPage", {
            basis: editor.gamesTogether
        })
    }

    Button {
        objectName: "apply"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        visible: editor.state.player !== ""
        enabled: editor.state.canApply
        primary: true
        iconName: root.merging ? "merge" : "edit"
        text: root.merging ? qsTr("Merge") : qsTr("Rename")
        onTapped: editor.apply()
    }
}
