import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Changes the names in one game, and may make it the first of an evening. Nothing happens until its
// button is tapped.
Sheet {
    id: root

    required property GameModel game
    property bool startsEvening: false
    readonly property NewGameForm form: App.formFor(NewGameForm.DiceOnly)

    title: startsEvening ? qsTr("An evening of games") : qsTr("Names in this game")
    onAboutToShow: {
        form.whiteName = game.white.state.computer ? game.white.state.name : game.white.state.typedName;
        form.blackName = game.black.state.computer ? game.black.state.name : game.black.state.typedName;
        App.savedGames.refresh();
    }

    Paragraph {
        visible: root.game.state.over
        text: root.startsEvening ? qsTr("Hiki keeps the score and says who plays next. This game counts, and others can join.") : qsTr("This changes the finished game in the history. For new players, start a new game.")
        size: Theme.smallText
        muted: true
    }

    TextField {
        id: eveningName

        objectName: "eveningName"
        Layout.fillWidth: true
        visible: root.startsEvening
        text: qsTr("Evening of %1").arg(new Date().toLocaleDateString(Qt.locale(), qsTr("d MMM")))
        placeholderText: qsTr("The evening's name")
        maximumLength: 40
    }

    PlayerNames {
        form: root.form
        hasWhite: !root.game.white.state.computer
        hasBlack: !root.game.black.state.computer
    }

    Button {
        objectName: "saveNames"
        Layout.fillWidth: true
        primary: true
        enabled: root.startsEvening ? root.form.hasTwoNames && eveningName.text.trim() !== "" : !root.form.hasOnePlayerTwice
        text: root.startsEvening ? qsTr("Start the evening") : root.game.state.over ? qsTr("Change the finished game") : qsTr("Save")
        onTapped: {
            root.game.rename(root.game.white.state.computer ? "" : root.form.whiteName, root.game.black.state.computer ? "" : root.form.blackName);
            // Dice only has no form before it, so this is where its next game gets its names.
            if (root.game.state.fresh && !root.game.state.hasBoard && root.game.state.eveningId === "")
                root.form.remember();
            root.close();
            if (root.startsEvening) {
                App.startEvening(root.game, eveningName.text);
                Nav.open("evening/EveningPage", {
                    eveningId: root.game.state.eveningId
                });
            }
        }
    }
}
