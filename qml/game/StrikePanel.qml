pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The strikes that are on, and the buttons that roll them or end the turn.
Item {
    id: root

    required property GameModel game
    // False on the console of the player who waits.
    required property bool mine
    // Whether the roll has taken the place of all but the buttons.
    required property bool covered
    readonly property int buttonsHeight: height > 360 ? Theme.row : Theme.touch
    readonly property GameView view: game.view
    readonly property int count: mine ? view.strikes.count : 0
    readonly property bool aiming: view.aimedRow >= 0
    readonly property bool offersAnything: mine && (count > 0 || view.canEnd || game.busy && view.inVolley || game.inStandOff)
    // The height that is left above the buttons.
    readonly property real room: offersAnything ? buttons.y - Theme.tight : height
    readonly property bool noticed: mine && view.notice !== ""

    // Its height never follows its text, so no row moves between the tap that aims and the next.
    Label {
        id: heading

        objectName: root.noticed ? "notice" : root.aiming ? "reason" : "strikeCount"
        x: Theme.tight
        width: root.width - 2 * x
        height: Math.max(0, Math.min(Theme.smallText * (root.width > 600 ? 1.5 : 2.6), root.room - Theme.touch))
        visible: list.visible && height >= Theme.smallIcon
        fontSizeMode: Text.Fit
        minimumPixelSize: 7
        text: {
            if (root.noticed || root.aiming)
                return root.noticed ? root.view.notice : root.view.reason;
            if (root.game.inStandOff)
                return qsTr("Round %1").arg(root.game.standOffRounds);
            return qsTr("%n strike(s) on", "", root.count) + (root.view.anyHit === "" ? "" : " · " + qsTr("any hit: %1").arg(root.view.anyHit));
        }
        size: Theme.smallText
        color: root.noticed ? Theme.accent : root.aiming ? Theme.text : Theme.muted
        strong: root.noticed || !root.aiming
    }

    GridView {
        id: list

        readonly property int rows: Math.max(1, Math.floor((height + Theme.tight) / cellHeight))
        // However low it is, three strikes are in view.
        readonly property int columns: Math.max(1, Math.floor(root.width / 380), Math.ceil(Math.min(3, root.count) / rows))

        function showAimed(): void {
            if (currentIndex < 0)
                return;
            forceLayout();
            positionViewAtIndex(currentIndex, GridView.Contain);
        }

        objectName: "strikes"
        y: heading.height
        width: root.width + Theme.tight
        height: root.room - y
        visible: root.count > 0 && !root.covered
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0
        cellWidth: Math.floor(width / columns)
        cellHeight: Theme.touch + Theme.tight
        model: root.view.strikes
        currentIndex: root.view.aimedRow
        highlightMoveDuration: 0
        keyNavigationEnabled: false
        onCurrentIndexChanged: showAimed()
        onHeightChanged: showAimed()
        onCellWidthChanged: showAimed()
        T.ScrollIndicator.vertical: ScrollMark {}

        delegate: StrikeRow {
            required property int index

            width: list.cellWidth - Theme.tight
            height: Theme.touch
            onActiveFocusChanged: {
                if (activeFocus)
                    list.positionViewAtIndex(index, GridView.Contain);
            }
            onTapped: root.game.board.tapStrike(key)
        }
    }

    Card {
        width: root.width
        height: root.room
        visible: root.count === 0 && !root.covered

        Label {
            objectName: root.noticed ? "notice" : "status"
            anchors.fill: parent
            anchors.margins: Theme.tight
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: 9
            text: root.noticed ? root.view.notice : root.mine ? root.view.status : qsTr("Your opponent's turn")
            color: root.noticed ? Theme.accent : Theme.muted
            strong: root.noticed
        }
    }

    RowLayout {
        id: buttons

        y: root.height - height
        width: root.width
        height: root.buttonsHeight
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
