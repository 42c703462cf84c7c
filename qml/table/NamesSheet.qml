import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Changes the names in one game. Nothing happens until its button is tapped.
Sheet {
    id: root

    required property GameModel game

    title: qsTr("Names in this game")
    onAboutToShow: {
        names.form.whiteName = game.white.typedName;
        names.form.blackName = game.black.typedName;
    }

    Paragraph {
        visible: root.game.over
        text: qsTr("This changes the finished game in the history. For new players, start a new game.")
        size: Theme.smallText
        muted: true
    }

    PlayerNames {
        id: names

        form: App.formFor(NewGameForm.DiceOnly)
    }

    Button {
        objectName: "saveNames"
        Layout.fillWidth: true
        primary: true
        text: root.game.over ? qsTr("Change the finished game") : qsTr("Save")
        onTapped: {
            root.game.rename(names.form.whiteName, names.form.blackName);
            root.close();
        }
    }
}
