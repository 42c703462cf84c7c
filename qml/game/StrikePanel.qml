pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The strikes that are on, and the buttons that roll them or end the turn.
ColumnLayout {
    id: root

    required property GameModel game
    // False on the console of the player who waits.
    required property bool mine
    required property bool showsLastTurn
    readonly property GameView view: game.view
    readonly property int count: mine ? view.strikes.count : 0
    readonly property bool aiming: view.aimedRow >= 0
    readonly property bool offersAnything: mine && (count > 0 || view.canEnd || game.busy && view.inVolley || game.inStandOff)
    readonly property bool low: height < 150

    spacing: Theme.tight

    LastTurn {
        Layout.fillWidth: true
        visible: root.showsLastTurn && root.view.lastTurn.count > 0
        rows: root.view.lastTurn
    }

    Label {
        objectName: "notice"
        Layout.fillWidth: true
        Layout.fillHeight: root.count === 0 && root.height <= 120
        visible: root.mine && text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: root.view.notice
        size: Theme.smallText
        color: Theme.accent
        strong: true
    }

    FittedLabel {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.tight
        objectName: "strikeCount"
        visible: root.game.inStandOff || root.count > 1 && root.view.notice === "" && !root.low
        text: root.game.inStandOff ? qsTr("Round %1").arg(root.game.standOffRounds) : qsTr("%n strike(s) on", "", root.count) + (root.view.anyHit === "" ? "" : " · " + qsTr("any hit: %1").arg(root.view.anyHit))
        size: Theme.smallText
        muted: true
        strong: true
    }

    List {
        id: list

        function showAimed(): void {
            if (root.aiming)
                positionViewAtIndex(root.view.aimedRow, ListView.Contain);
        }

        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: root.count > 0
        model: root.view.strikes
        currentIndex: root.view.aimedRow
        highlightMoveDuration: Theme.fade
        highlightResizeDuration: 0
        keyNavigationEnabled: false
        onHeightChanged: showAimed()
        onContentHeightChanged: showAimed()

        delegate: StrikeRow {
            width: list.width
            onTapped: root.game.board.tapStrike(key)
        }
    }

    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: root.count === 0 && (root.view.notice === "" || !root.mine || root.height > 120)

        Label {
            objectName: "status"
            anchors.fill: parent
            anchors.margins: Theme.tight
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: 11
            text: root.mine ? root.view.status : qsTr("Your opponent's turn")
            muted: true
        }
    }

    RowLayout {
        Layout.fillHeight: false
        Layout.preferredHeight: root.height > 240 ? Theme.row : Theme.touch
        visible: root.offersAnything
        spacing: Theme.gap

        CardButton {
            objectName: root.aiming ? "cancelAim" : "endTurn"
            Layout.fillHeight: true
            visible: !root.game.inStandOff && (root.aiming || root.view.inVolley || root.view.canEnd)
            enabled: root.aiming || root.view.canEnd
            text: root.aiming ? qsTr("Cancel") : qsTr("End turn")
            onTapped: root.aiming ? root.game.cancel() : root.game.board.endTurn()
        }

        CardButton {
            objectName: "keepShooting"
            Layout.fillHeight: true
            visible: root.game.canKeepShooting && !root.aiming
            iconName: "rematch"
            text: qsTr("Keep shooting")
            onTapped: root.game.keepShooting()
        }

        CardButton {
            objectName: "roll"
            Layout.preferredWidth: Theme.touch * 1.6
            Layout.fillHeight: true
            primary: !root.game.busy
            enabled: root.game.busy || root.aiming || root.view.canRollAll
            iconName: root.game.busy ? "last" : "dice"
            text: root.game.inStandOff ? qsTr("Stop") : root.game.busy ? qsTr("Skip") : root.aiming || root.count === 1 || !enabled ? qsTr("Roll") : qsTr("Roll them all")
            onTapped: root.game.board.roll()
        }
    }
}
