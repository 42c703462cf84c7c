import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// There for as long as games cannot be saved. A tap tells why.
Item {
    id: root

    property bool quitting: false
    property bool lossAccepted: false

    visible: App.savedGames.problem !== ""
    height: visible ? Theme.touch : 0

    Connections {
        // If quitting would lose a game, it asks first.
        function onClosing(): void {
            root.quitting = !root.lossAccepted && App.savedGames.holdsUnsavedGames();
            if (root.quitting) {
                Nav.mayClose = false;
                reason.open();
            }
        }

        target: Nav
    }

    Button {
        objectName: "notSaved"
        anchors.fill: parent
        radius: 0
        color: Theme.accentWash
        iconName: "warning"
        text: qsTr("Not saved. Tap to see why.")
        onTapped: reason.open()
    }

    Sheet {
        id: reason

        title: qsTr("Not saved")
        onClosed: root.quitting = false

        Notice {
            text: App.savedGames.problem
        }

        Paragraph {
            text: qsTr("You can play on, and Hiki keeps trying. A backup has the games that are not saved, too.")
        }

        MenuRow {
            objectName: "startAfresh"
            visible: App.savedGames.damaged
            chosen: true
            iconName: "history"
            text: qsTr("Set it aside and go on")
            detail: qsTr("A new history gets every game that can be read, from it or from the last daily backup.")
            onPicked: Nav.startAfresh()
        }

        MenuRow {
            objectName: "backUpUnsaved"
            iconName: "export"
            text: qsTr("Back up")
            onPicked: Nav.backUp()
        }

        Button {
            objectName: "quitAnyway"
            Layout.fillWidth: true
            visible: root.quitting
            iconName: "warning"
            text: qsTr("Quit and lose what is not saved")
            onTapped: {
                root.lossAccepted = true;
                Qt.quit();
            }
        }
    }
}
