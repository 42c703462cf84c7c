import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What a player sees while the other is asked something.
RowLayout {
    id: root

    required property GameModel game

    spacing: Theme.gap

    Label {
        Layout.fillWidth: true
        Layout.fillHeight: true
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.Fit
        text: root.game.prompt.state.waitingText
        muted: true
    }

    Button {
        objectName: "withdraw"
        visible: root.game.prompt.state.withdrawable
        text: qsTr("Withdraw")
        onTapped: root.game.cancel()
    }
}
