import QtQuick
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property Workshop workshop
    required property TransferFlow transferFlow

    signal deleteAsked()

    title: workshop.name || qsTr("House rule")

    MenuRow {
        objectName: "shareLink"
        visible: App.device.makesLinks
        iconName: "link"
        text: qsTr("Share as a link")
        onPicked: root.transferFlow.transfer.linkRule(root.workshop.fileName, root.workshop.text)
    }

    MenuRow {
        objectName: "saveRule"
        iconName: "export"
        text: qsTr("Share as a file")
        onPicked: root.transferFlow.saveRule(root.workshop.fileName, root.workshop.text)
    }

    MenuRow {
        objectName: "copyRule"
        visible: App.device.hasClipboard
        iconName: "copy"
        text: qsTr("Copy as text")
        detail: qsTr("To paste into a message")
        onPicked: root.transferFlow.transfer.copyRule(root.workshop.text)
    }

    MenuRow {
        objectName: "makeCopy"
        visible: root.workshop.saved
        iconName: "plus"
        text: qsTr("Edit a copy")
        detail: qsTr("The saved rule stays as it is.")
        onPicked: root.workshop.makeCopy()
    }

    MenuRow {
        objectName: "deleteRule"
        visible: root.workshop.saved
        iconName: "trash"
        text: qsTr("Delete")
        onPicked: root.deleteAsked()
    }
}
