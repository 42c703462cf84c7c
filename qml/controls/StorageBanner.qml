import QtQuick
import Hiki
import Hiki.Models

// There for as long as games cannot be saved. A tap tells why.
Item {
    id: root

    visible: App.shelf.problem !== ""
    height: visible ? Theme.touch : 0

    Button {
        objectName: "notSaved"
        anchors.fill: parent
        radius: 0
        color: Theme.accentWash
        iconName: "warning"
        text: qsTr("Not saved. Tap to see why.")
        onClicked: sheet.open()
    }

    Sheet {
        id: sheet

        title: qsTr("Not saved")

        Notice {
            text: App.shelf.problem
        }

        Paragraph {
            text: qsTr("You can play on. Hiki keeps trying, and saves your games as soon as it can.")
        }
    }
}
