import Hiki
import Hiki.Models

IconButton {
    required property GameModel game

    objectName: "pause"
    visible: game.white.time !== "" && !game.state.over
    enabled: game.state.canPause || game.state.paused
    iconName: game.state.paused ? "play" : "pause"
    text: game.state.paused ? qsTr("Start the clock") : qsTr("Pause the clock")
    onTapped: game.pauseOrResume()
}
