import QtQuick
import Hiki
import Hiki.Models

// The ways to send a game or an evening to a friend. The flow has been told which.
Sheet {
    id: root

    required property TransferFlow flow
    property EveningModel evening

    title: qsTr("Share")

    MenuRow {
        objectName: "shareLink"
        visible: App.device.makesLinks
        iconName: "link"
        text: qsTr("Share as a link")
        detail: qsTr("It opens in any browser, and no server sees it")
        onPicked: root.flow.transfer.exportLink()
    }

    MenuRow {
        objectName: "sharePicture"
        iconName: "picture"
        text: qsTr("Share as a picture")
        onPicked: root.evening ? Nav.open("evening/EveningPicturePage", {
            evening: root.evening
        }) : Nav.open("history/GamePicturePage", {
            gameId: root.flow.transfer.gameId
        })
    }

    MenuRow {
        objectName: "saveGame"
        iconName: "export"
        text: qsTr("Share as a file")
        onPicked: root.flow.saveGames()
    }

    MenuRow {
        objectName: "copyGame"
        visible: App.device.hasClipboard
        iconName: "copy"
        text: qsTr("Copy as text")
        onPicked: root.flow.transfer.exportClipboard()
    }
}
