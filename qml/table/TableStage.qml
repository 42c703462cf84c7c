pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The roll, the outcome and what to do about it, large enough for the far side of the table.
Card {
    id: root

    required property GameModel game
    readonly property DiceInput dice: game.dice
    readonly property RollModel roll: game.roll
    readonly property bool struck: dice.state.instruction !== ""
    readonly property int margin: height > 300 ? Theme.margin : Theme.gap
    readonly property real inner: height - 2 * margin

    color: Theme.tray
    border.width: struck ? 3 : Theme.hairline
    border.color: struck ? Theme.trayHit : Theme.outline

    Row {
        id: last

        // The verdict takes the width of two dice.
        readonly property int dieSize: Math.max(14, Math.min(root.inner * (root.struck || root.dice.state.outcomeHasHit ? 0.3 : 0.42), (root.width - 2 * root.margin) / (view.span + 2.3), 110))

        x: (root.width - width) / 2
        y: root.margin + (root.struck ? 0 : root.inner * 0.08)
        visible: root.dice.state.showsRoll && !kingStage.active
        spacing: dieSize * 0.25

        RollView {
            id: view

            roll: root.roll
            size: last.dieSize
        }

        Verdict {
            y: (view.height - height) / 2
            roll: root.roll
            size: last.dieSize * 0.45
        }
    }

    Label {
        id: outcome

        objectName: "outcome"
        x: root.margin
        y: last.visible ? last.y + last.height + Theme.tight : root.margin
        width: root.width - 2 * x
        height: (root.height - y - root.margin) * (root.struck ? 0.3 : 1)
        visible: !intro.visible && !kingStage.active
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.Fit
        minimumPixelSize: 7
        text: root.game.pad.state.active ? qsTr("Roll your dice") : root.dice.state.outcome
        color: root.dice.state.outcomeHasHit ? Theme.trayHit : Theme.ivory
        size: root.dice.state.outcomeHasHit && !root.struck ? instruction.size : root.height > 300 ? Theme.titleText : Theme.headingText
        strong: root.dice.state.outcomeHasHit
    }

    Label {
        id: instruction

        objectName: "instruction"
        x: root.margin
        y: outcome.y + outcome.height
        width: outcome.width
        height: root.height - y - root.margin
        visible: root.struck && !kingStage.active
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.Fit
        minimumPixelSize: 7
        text: height < 60 ? root.dice.state.instruction.split("\n").join(" ") : root.dice.state.instruction
        color: Theme.ivory
        size: Math.max(Theme.titleText, Math.min(root.width / 17, 44))
        strong: true
    }

    When {
        id: kingStage

        active: root.roll.state.stake !== ""

        RollStage {
            width: root.width
            height: root.height
            roll: root.roll
        }
    }

    ColumnLayout {
        id: intro

        anchors.fill: parent
        anchors.margins: root.margin
        visible: root.dice.state.outcome === "" && !root.dice.state.showsRoll && !root.game.pad.state.active && !root.game.state.over

        Label {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            text: ((App.settings.realDice ? qsTr("Move on your own board. Hiki says what each strike needs.") : qsTr("Move on your own board. Hiki rolls the strikes.")) + "\n" + root.game.state.ranksNote).trim()
            color: Theme.ivory
            size: Theme.headingText
        }

        RowLayout {
            Layout.fillHeight: false

            CardButton {
                objectName: "choosePlayers"
                iconName: "people"
                text: qsTr("Names")
                onTapped: Nav.openSheet("setup/NamesSheet", root, {
                    game: root.game
                })
            }

            CardButton {
                objectName: "chooseRules"
                iconName: "puzzle"
                text: root.game.ruleSets.count > 0 ? qsTr("%n optional rule(s)", "", root.game.ruleSets.count) : qsTr("Choose rules")
                onTapped: Nav.open("table/GameRulesPage", {
                    game: root.game
                })
            }
        }
    }
}
