import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Starts an evening. Nothing happens until its button is tapped.
Sheet {
    id: root

    // A finished game that is to be its first.
    property GameModel game
    readonly property NewGameForm form: App.copyOfForm()

    function begin(): string {
        if (game) {
            names.giveTo(game);
            return App.startEveningWith(game, eveningName.text);
        }
        names.remember();
        return App.startEvening(eveningName.text);
    }

    title: qsTr("An evening of games")
    onAboutToShow: {
        if (game)
            names.show(game);
    }

    Caption {
        text: root.game ? qsTr("Hiki keeps the score and says who plays next. This game counts, and others can join.") : qsTr("Name the first two players. Others can join at any time.")
    }

    TextField {
        id: eveningName

        objectName: "eveningName"
        Layout.fillWidth: true
        text: qsTr("Evening of %1").arg(new Date().toLocaleDateString(Qt.locale(), qsTr("d MMM")))
        placeholderText: qsTr("The evening's name")
        maximumLength: 40
    }

    PlayerNames {
        id: names

        form: root.form
    }

    Button {
        objectName: "saveNames"
        Layout.fillWidth: true
        primary: true
        enabled: root.form.hasTwoNames && eveningName.text.trim() !== ""
        text: qsTr("Start the evening")
        onTapped: {
            root.close();
            const eveningId = root.begin();
            if (eveningId !== "")
                Nav.open("evening/EveningPage", {
                    eveningId: eveningId
                });
        }
    }
}
