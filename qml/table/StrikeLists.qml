import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ColumnLayout {
    id: root

    required property GameModel game
    readonly property bool inStandOff: game.state.standOffRound > 0

    spacing: Theme.tight

    Button {
        objectName: "keepShooting"
        Layout.fillWidth: true
        visible: root.game.dice.whiteList.state.button !== "" && root.game.dice.blackList.state.button !== ""
        primary: root.inStandOff
        iconName: root.inStandOff ? "pause" : "rematch"
        text: root.inStandOff ? qsTr("Round %1. Stop").arg(root.game.state.standOffRound) : qsTr("Keep shooting: both sides, until a hit")
        onTapped: root.game.keepShooting()
    }

    RowLayout {
        Layout.fillHeight: true
        spacing: Theme.tight

        StrikeList {
            objectName: "whiteList"
            Layout.fillWidth: true
            Layout.fillHeight: true
            list: root.game.dice.whiteList
            player: root.game.white
            busy: root.game.state.busy
        }

        StrikeList {
            objectName: "blackList"
            Layout.fillWidth: true
            Layout.fillHeight: true
            list: root.game.dice.blackList
            player: root.game.black
            busy: root.game.state.busy
        }
    }
}
