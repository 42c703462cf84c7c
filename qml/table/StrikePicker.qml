pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Striker, victim, distance: three taps to a roll.
ColumnLayout {
    id: root

    required property GameModel game
    readonly property DiceInput dice: game.dice
    readonly property StrikeCall call: dice.call
    readonly property bool isFree: !call.hasStriker && !game.inStandOff
    readonly property int pieceHeight: Math.max(Theme.touch, Math.min((width - 5 * Theme.tight) / 6 * (height > 600 ? 1.6 : 1.15), height * 0.22))

    spacing: height > 400 ? Theme.gap : Theme.tight

    PieceChoices {
        Layout.preferredHeight: root.pieceHeight
        call: root.call
        white: true
    }

    PieceChoices {
        Layout.preferredHeight: root.pieceHeight
        call: root.call
        white: false
    }

    RowLayout {
        Layout.fillHeight: false
        Layout.minimumHeight: root.height > 400 ? Theme.row + Theme.gap : Theme.touch
        spacing: Theme.tight

        CardButton {
            objectName: "newVolley"
            visible: root.isFree
            enabled: root.dice.heading !== ""
            chosen: root.dice.newVolley
            text: qsTr("New volley")
            checkable: true
            onTapped: root.dice.toggleNewVolley()
        }

        CardButton {
            objectName: "rollRest"
            visible: root.isFree && root.dice.restCount > 0
            primary: true
            text: qsTr("Roll the rest (%1)").arg(root.dice.restCount)
            onTapped: root.dice.rollRest()
        }

        CardButton {
            objectName: "keepShooting"
            visible: !root.call.hasStriker
            enabled: root.game.canKeepShooting || root.game.inStandOff
            primary: root.game.inStandOff
            iconName: root.game.inStandOff ? "pause" : "rematch"
            text: root.game.inStandOff ? qsTr("Stop") : qsTr("Keep shooting")
            onTapped: root.game.keepShooting()
        }

        ListView {
            id: switches

            readonly property int offered: root.call.switches.count
            // Of more than three, a part of the next one shows that the row scrolls.
            readonly property real share: (width + spacing) / (offered > 3 ? 2.6 : Math.max(1, offered)) - spacing

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.touch
            visible: offered > 0
            orientation: ListView.Horizontal
            spacing: Theme.tight
            clip: true
            interactive: offered > 3
            boundsBehavior: Flickable.StopAtBounds
            model: root.call.switches

            delegate: SwitchChip {
                width: switches.share
                height: switches.height
                horizontalPadding: Theme.gap
                onTapped: root.call.toggle(key)
            }
        }

        CardButton {
            objectName: "cancelCall"
            visible: root.call.hasStriker && root.call.switches.count === 0
            color: "transparent"
            iconName: "close"
            text: qsTr("Cancel")
            onTapped: root.game.cancel()
        }
    }

    RowLayout {
        Layout.fillHeight: true
        Layout.minimumHeight: 84
        Layout.preferredHeight: 110
        spacing: root.call.distances.count > 6 ? 0 : Theme.tight

        Each {
            model: root.call.distances

            DistanceButton {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.touch
                onTapped: root.dice.rollAt(distance)
            }
        }
    }
}
