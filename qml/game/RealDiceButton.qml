import QtQuick
import Hiki
import Hiki.Models

IconButton {
    objectName: "realDice"
    iconName: "hand"
    text: qsTr("Real dice")
    chosen: App.settings.realDice
    Accessible.checkable: true
    onTapped: App.settings.realDice = !chosen
}
