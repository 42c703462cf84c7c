pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Striker, victim, distance: three taps to a roll.
ColumnLayout {
    id: root

    required property GameModel game
    readonly property StrikeCall call: game.dice.call
    readonly property int pieceHeight: Math.max(Theme.touch, Math.min((width - 5 * Theme.tight) / 6 * (height > 600 ? 1.6 : 1), height * 0.22))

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
        Layout.preferredHeight: root.height > 400 ? Theme.row + Theme.gap : Theme.touch
        spacing: Theme.tight

        Label {
            Layout.fillWidth: true
            visible: root.call.switches.count === 0 && !rest.visible
            horizontalAlignment: Text.AlignHCenter
            text: root.call.guide
            size: root.height > 400 ? Theme.headingText : Theme.bodyText
            muted: true
        }

        Button {
            id: rest

            objectName: "rollRest"
            Layout.fillWidth: true
            visible: root.game.dice.restCount > 0 && root.call.switches.count === 0
            primary: true
            iconName: "dice"
            text: qsTr("Roll the rest (%1)").arg(root.game.dice.restCount)
            onTapped: root.game.dice.rollRest()
        }

        Each {
            model: root.call.switches

            SwitchChip {
                Layout.fillWidth: true
                onTapped: root.call.toggle(key)
            }
        }
    }

    RowLayout {
        Layout.fillHeight: true
        Layout.minimumHeight: 84
        Layout.preferredHeight: 110
        spacing: Theme.tight

        Each {
            model: root.call.distances

            DistanceButton {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.touch
                onTapped: root.game.dice.rollAt(index + 1)
            }
        }
    }
}
