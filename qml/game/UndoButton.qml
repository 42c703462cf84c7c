import Hiki
import Hiki.Models

IconButton {
    required property GameModel game

    objectName: "undo"
    iconName: "undo"
    text: qsTr("Take back")
    enabled: game.state.canUndo
}
