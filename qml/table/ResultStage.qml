import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The last roll and what to do about it, large enough for the far side of the table.
Card {
    id: root

    required property GameModel game
    readonly property RollModel roll: game.roll
    readonly property bool hasRoll: roll.art !== ""
    readonly property bool struck: hasRoll && roll.hit && !roll.tumbling
    readonly property int dieSize: Math.max(24, Math.min(height * 0.32, width / (roll.faces.length * 1.16 + 3.7), 150))

    color: Theme.tray
    border.width: struck ? 3 : Theme.hairline
    border.color: struck ? Theme.trayHit : Theme.outline

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: root.height > 200 ? Theme.wideGap : Theme.gap
        visible: !root.hasRoll
        spacing: Theme.gap

        Row {
            id: example

            readonly property int size: Math.min(root.width / 6, root.height / 4, 96)

            Layout.alignment: Qt.AlignHCenter | Qt.AlignBottom
            Layout.topMargin: size / 4
            visible: root.height > 150
            spacing: size / 3

            Duel {
                art: "white-pawn"
                victimArt: "black-queen"
                size: example.size
                ink: Theme.ivory
            }

            Die {
                face: 5
                size: example.size
                rotation: 12
                Accessible.ignored: true
            }
        }

        Label {
            Layout.fillWidth: true
            Layout.fillHeight: true
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            text: qsTr("Play on your own board.\nFor a strike, tap the striker, the victim and the distance.")
            color: Theme.ivory
            size: root.width > 500 ? Theme.headingText : Theme.bodyText
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: root.hasRoll
        spacing: 0

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 3

            Row {
                anchors.centerIn: parent
                spacing: root.dieSize * 0.25

                RollDice {
                    anchors.verticalCenter: parent.verticalCenter
                    roll: root.roll
                    size: root.dieSize
                }

                Verdict {
                    anchors.verticalCenter: parent.verticalCenter
                    roll: root.roll
                    size: root.dieSize * 0.58
                }
            }
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 2

            Duel {
                anchors.centerIn: parent
                visible: root.game.dice.instruction === ""
                art: root.roll.art
                victimArt: root.roll.victimArt
                size: Math.min(parent.height * 0.8, 72)
                ink: Theme.ivory
            }

            Label {
                objectName: "instruction"
                anchors.fill: parent
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.Fit
                minimumPixelSize: 11
                text: root.game.dice.instruction
                color: Theme.ivory
                size: Math.max(Theme.headingText, Math.min(root.width / 17, 44))
                strong: true
            }
        }
    }
}
