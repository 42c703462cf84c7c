pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The plan of the volley, and the buttons that roll it or end the turn.
Item {
    id: root

    required property GameModel game
    // False on the console of the player who waits.
    required property bool mine
    // Whether the roll has taken the place of all but the buttons.
    required property bool covered
    // The last volley's, unless it has a place of its own.
    required property string outcome
    readonly property BoardInput input: game.board
    readonly property int count: mine ? input.strikes.count : 0
    readonly property bool aiming: input.state.aim !== ""
    // The plan has made way for one strike, or for what a touch has to say.
    readonly property bool hidesPlan: aiming || marks !== ""
    readonly property bool inStandOff: game.state.standOffRound > 0
    readonly property bool offersAnything: mine && (count > 0 || input.state.canEnd || game.state.busy && input.state.inVolley || inStandOff)
    // The height that is left above the buttons.
    readonly property real room: offersAnything ? buttons.y - Theme.tight : height
    readonly property string notice: mine ? input.state.notice : ""
    readonly property string marks: mine ? input.state.marks : ""
    readonly property color outcomeColor: game.view.state.outcomeHasHit ? Theme.good : Theme.text

    // Its height never follows its text, so no row moves under a finger.
    Item {
        id: heading

        x: Theme.tight
        width: root.width - 2 * x
        height: Math.max(0, Math.min(Theme.smallText * 3, root.room - Theme.touch))
        visible: list.visible && height >= Theme.smallIcon

        Label {
            id: outcomeLine

            objectName: "outcome"
            width: heading.width
            height: visible ? heading.height * (heading.height >= Theme.smallText * 2.6 ? 0.55 : 1) : 0
            visible: root.outcome !== "" && root.notice === "" && !root.aiming
            fontSizeMode: Text.Fit
            minimumPixelSize: 7
            text: root.outcome
            color: root.outcomeColor
            strong: true
        }

        Label {
            objectName: root.notice !== "" ? "notice" : root.aiming ? "reason" : "planGuide"
            y: outcomeLine.height
            width: heading.width
            height: heading.height - y
            visible: height > 0
            fontSizeMode: Text.Fit
            minimumPixelSize: 7
            text: {
                if (root.notice !== "" || root.aiming)
                    return root.notice || root.input.state.reason;
                if (root.inStandOff)
                    return qsTr("Round %1").arg(root.game.state.standOffRound);
                if (root.game.lesson)
                    return "";
                return root.input.state.inVolley ? qsTr("Roll the rest, or end the turn.") : qsTr("Either move, or strike. Tap a strike to change it.");
            }
            size: Theme.smallText
            color: root.notice !== "" ? Theme.accent : root.aiming ? Theme.text : Theme.muted
            strong: root.notice !== ""
        }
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
        visible: root.count > 0 && !root.covered && root.marks === ""
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0
        cellWidth: Math.floor(width / columns)
        cellHeight: Theme.touch + Theme.tight
        model: root.input.strikes
        currentIndex: root.input.state.aimedRow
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
            opens: !root.aiming
            onTapped: root.input.tapStrike(index)
        }
    }

    Card {
        width: root.width
        height: root.room
        visible: !list.visible && !root.covered

        Label {
            objectName: root.notice !== "" ? "notice" : root.marks !== "" ? "marks" : root.outcome !== "" ? "outcome" : "status"
            anchors.fill: parent
            anchors.margins: Theme.tight
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: 7
            text: root.notice || root.marks || root.outcome || (root.mine ? root.game.view.state.status : qsTr("Your opponent's turn"))
            size: objectName === "outcome" ? Theme.headingText : Theme.bodyText
            color: root.notice !== "" ? Theme.accent : root.marks !== "" ? Theme.text : root.outcome !== "" ? root.outcomeColor : Theme.muted
            strong: root.notice !== "" || objectName === "outcome"
        }
    }

    RowLayout {
        id: buttons

        y: root.height - height
        width: root.width
        height: root.height > 360 ? Theme.row : Theme.touch
        visible: root.offersAnything
        spacing: Theme.tight

        CardButton {
            objectName: root.hidesPlan ? "cancelAim" : "endTurn"
            Layout.fillHeight: true
            horizontalPadding: Theme.tight
            visible: root.hidesPlan || root.input.state.canEnd
            primary: !roll.visible && !root.hidesPlan
            text: root.hidesPlan ? qsTr("Show all strikes") : qsTr("End turn")
            onTapped: root.hidesPlan ? root.input.cancel() : root.input.endTurn()
        }

        CardButton {
            objectName: "keepShooting"
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.touch * 1.5
            horizontalPadding: Theme.tight
            visible: root.game.state.canKeepShooting && !root.hidesPlan && !root.input.state.planIsOwn && !root.input.state.inVolley
            text: qsTr("Keep shooting: both sides, until a hit")
            onTapped: root.game.keepShooting()
        }

        CardButton {
            id: roll

            objectName: "roll"
            Layout.preferredWidth: Theme.touch * 1.6
            Layout.fillHeight: true
            visible: root.game.state.busy || root.input.state.rollText !== "" && root.marks === ""
            primary: !root.game.state.busy && root.input.state.rollIsPromising
            iconName: root.game.state.busy ? "last" : "dice"
            text: root.inStandOff ? qsTr("Stop") : root.game.state.busy ? qsTr("Skip") : root.input.state.rollText
            onTapped: root.input.roll()
        }
    }
}
