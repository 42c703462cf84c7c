pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The turn list. A tap on a line looks back at the board as it was.
Card {
    id: root

    required property GameModel game
    // It keeps its rows while a roll stands in its place, since making them all is slow.
    required property bool hasPlace
    readonly property GameView view: game.view

    When {
        active: root.view.log.count === 0 && !root.view.state.lookingBack && root.visible

        Primer {
            x: Theme.margin
            y: Theme.gap
            width: root.width - 2 * x
            height: root.height - 2 * y
            ruleSets: root.game.ruleSets
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.tight
        spacing: Theme.tight

        FollowingList {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            followed: root.view.state.logRow
            model: root.visible || root.hasPlace ? root.view.log : null

            delegate: EventRow {
                width: list.width
                chosen: root.view.state.lookingBack && eventCount === root.view.state.shownCount
                // Hundreds of lines would lie between the keyboard and the buttons.
                focusPolicy: Qt.NoFocus
                onTapped: root.game.view.lookAt(eventCount)
            }
        }

        RowLayout {
            visible: root.view.state.lookingBack
            spacing: Theme.tight

            IconButton {
                objectName: "earlier"
                iconName: "back"
                color: Theme.raised
                text: qsTr("Step back")
                repeats: true
                onTapped: root.game.view.lookFurther(-1)
            }

            IconButton {
                objectName: "later"
                iconName: "forward"
                color: Theme.raised
                text: qsTr("Step forward")
                repeats: true
                onTapped: root.game.view.lookFurther(1)
            }

            CardButton {
                objectName: "backToGame"
                primary: true
                text: qsTr("Back to the game")
                onTapped: root.game.cancel()
            }
        }
    }
}
