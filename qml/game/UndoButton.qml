import Hiki
import Hiki.Models

IconButton {
    required property Play game

    objectName: "undo"
    iconName: "undo"
    text: qsTr("Take back")
    enabled: game.courtesies.canUndo
    onClicked: game.courtesies.undo()
}
