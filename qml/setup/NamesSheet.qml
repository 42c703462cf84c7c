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

    function show(evening: bool): void {
        startsEvening = evening;
        eveningName.text = qsTr("Evening of %1").arg(new Date().toLocaleDateString(Qt.locale(), qsTr("d MMM")));
        form.whiteName = game.white.computer ? game.white.name : game.white.typedName;
        form.blackName = game.black.computer ? game.black.name : game.black.typedName;
        App.savedGames.refresh();
        open();
    }

    title: startsEvening ? qsTr("An evening of games") : qsTr("Names in this game")

    Paragraph {
        visible: root.game.over
        text: root.startsEvening ? qsTr("Hiki keeps the score and says who plays next. This game counts, and others can join.") : qsTr("This changes the finished game in the history. For new players, start a new game.")
        size: Theme.smallText
        muted: true
    }

    TextField {
        id: eveningName

        objectName: "eveningName"
        Layout.fillWidth: true
        visible: root.startsEvening
        placeholderText: qsTr("The evening's name")
        maximumLength: 40
    }

    PlayerNames {
        form: root.form
        hasWhite: !root.game.white.computer
        hasBlack: !root.game.black.computer
    }

    Button {
        objectName: "saveNames"
        Layout.fillWidth: true
        primary: true
        enabled: root.startsEvening ? root.form.hasTwoNames && eveningName.text.trim() !== "" : !root.form.hasOnePlayerTwice
        text: root.startsEvening ? qsTr("Start the evening") : root.game.over ? qsTr("Change the finished game") : qsTr("Save")
        onTapped: {
            root.game.rename(root.game.white.computer ? "" : root.form.whiteName, root.game.black.computer ? "" : root.form.blackName);
            root.close();
            if (root.startsEvening) {
                App.startEvening(root.game, eveningName.text);
                Nav.open("evening/EveningPage", {
                    eveningId: root.game.eveningId
                });
            }
        }
    }
}
