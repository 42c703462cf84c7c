pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The turn list. A tap on a line looks back at the board as it was.
Card {
    id: root

    required property BoardGame game
    readonly property GameView view: game.view

    function follow(): void {
        if (view.lookingBack)
            list.positionViewAtIndex(game.logRowAt(view.shownCount), ListView.Contain);
        else
            list.positionViewAtEnd();
    }

    onHeightChanged: soon.restart()
    onVisibleChanged: soon.restart()

    // The list learns of new rows only when it is next laid out.
    Timer {
        id: soon

        interval: 0
        onTriggered: root.follow()
    }

    Connections {
        function onChanged(): void {
            soon.restart();
        }

        target: root.view
    }

    Label {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: root.game.log.count === 0 && !root.view.lookingBack
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Moves and rolls will be listed here.")
        size: Theme.smallText
        muted: true
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.tight
        spacing: Theme.tight

        List {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 0
            model: root.visible ? root.game.log : null

            delegate: EventRow {
                width: list.width
                chosen: root.view.lookingBack && eventCount === root.view.shownCount
                // Hundreds of lines would lie between the keyboard and the buttons.
                focusPolicy: Qt.NoFocus
                onClicked: root.game.lookAt(eventCount)
            }
        }

        RowLayout {
            visible: root.view.lookingBack
            spacing: Theme.tight

            IconButton {
                objectName: "earlier"
                iconName: "back"
                color: Theme.raised
                text: qsTr("Earlier")
                onClicked: root.game.lookFurther(-1)
            }

            IconButton {
                objectName: "later"
                iconName: "forward"
                color: Theme.raised
                text: qsTr("Later")
                onClicked: root.game.lookFurther(1)
            }

            CardButton {
                objectName: "backToGame"
                primary: true
                text: qsTr("Back to the game")
                onClicked: root.game.cancel()
            }
        }
    }
}
