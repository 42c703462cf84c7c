import Hiki
import Hiki.Models

IconButton {
    required property GameModel game

    objectName: "pause"
    visible: game.white.time !== "" && !game.over
    enabled: game.canPause || game.paused
    iconName: game.paused ? "play" : "pause"
    text: game.paused ? qsTr("Start the clock") : qsTr("Pause the clock")
    onTapped: game.pauseOrResume()
}
