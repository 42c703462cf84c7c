import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Changes the names in one game. Nothing happens until its button is tapped.
Sheet {
    id: root

    required property GameModel game
    readonly property NewGameForm form: App.copyOfForm()

    title: qsTr("Names in this game")
    onAboutToShow: names.show(game)

    Caption {
        visible: root.game.state.over
        text: qsTr("This changes the finished game in the history. For new players, start a new game.")
    }

    PlayerNames {
        id: names

        form: root.form
    }

    Button {
        objectName: "saveNames"
        Layout.fillWidth: true
        primary: true
        enabled: !root.form.hasOnePlayerTwice
        text: root.game.state.over ? qsTr("Change the finished game") : qsTr("Save")
        onTapped: {
            names.giveTo(root.game);
            // Those who sit down to a new game are the players from now on.
            if (root.game.state.fresh && !root.game.state.againstComputer && root.game.state.eveningId === "")
                names.remember();
            root.close();
        }
    }
}
