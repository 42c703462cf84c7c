import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The two names of the form, with the recent players one tap away.
ColumnBox {
    id: root

    required property NewGameForm form
    property bool hasWhite: true
    property bool hasBlack: true

    function show(game: GameModel): void {
        hasWhite = !game.white.state.computer;
        hasBlack = !game.black.state.computer;
        form.whiteName = hasWhite ? game.white.state.typedName : game.white.state.name;
        form.blackName = hasBlack ? game.black.state.typedName : game.black.state.name;
        App.savedGames.refresh();
    }

    function giveTo(game: GameModel): void {
        game.rename(hasWhite ? form.whiteName : "", hasBlack ? form.blackName : "");
    }

    function remember(): void {
        App.form.whiteName = form.whiteName;
        App.form.blackName = form.blackName;
    }

    RowLayout {
        spacing: Theme.tight

        ColumnBox {
            NameField {
                objectName: "whiteName"
                visible: root.hasWhite
                art: "white-king"
                placeholder: qsTr("White's name")
                name: root.form.whiteName
                onEdited: name => root.form.whiteName = name
                onAccepted: {
                    if (root.hasBlack)
                        black.edit();
                }
            }

            NameField {
                id: black

                objectName: "blackName"
                visible: root.hasBlack
                art: "black-king"
                placeholder: qsTr("Black's name")
                name: root.form.blackName
                onEdited: name => root.form.blackName = name
            }
        }

        IconButton {
            objectName: "swap"
            visible: root.hasWhite && root.hasBlack
            iconName: "swap"
            text: qsTr("Swap the colours")
            onTapped: root.form.swap()
        }
    }

    Notice {
        text: root.hasWhite && root.hasBlack && root.form.hasOnePlayerTwice ? qsTr("The same player cannot have both sides.") : ""
    }

    RecentNames {
        chosen: [root.form.whiteName, root.form.blackName]
        onPicked: name => root.form.seat(name)
    }
}
