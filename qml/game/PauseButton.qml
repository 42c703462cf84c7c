import Hiki
import Hiki.Models

IconButton {
    required property BoardGame game

    objectName: "pause"
    visible: game.clock.present && !game.over
    iconName: game.clock.paused ? "play" : "pause"
    text: game.clock.paused ? qsTr("Start the clock") : qsTr("Pause the clock")
    onClicked: game.clock.paused = !game.clock.paused
}
