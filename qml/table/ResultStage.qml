pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// The volley's results, and the last one and what to do about it large enough for the far side of
// the table.
Card {
    id: root

    required property GameModel game
    readonly property DiceInput dice: game.dice
    readonly property RollModel roll: game.roll
    readonly property bool struck: dice.instruction !== ""
    readonly property int margin: height > 300 ? Theme.margin : Theme.gap
    readonly property real innerWidth: width - 2 * margin

    color: Theme.tray
    border.width: struck ? 3 : Theme.hairline
    border.color: struck ? Theme.trayHit : Theme.outline

    NameLabel {
        id: heading

        x: root.margin
        y: root.margin
        width: rounds.x - x - Theme.gap
        text: root.dice.heading
        size: root.height > 300 ? Theme.headingText : root.height > 160 ? Theme.bodyText : Theme.smallText
        color: Theme.trayGlow
    }

    Label {
        id: rounds

        objectName: "rounds"
        x: root.width - root.margin - width
        y: heading.y
        text: root.game.standOffRounds > 0 ? qsTr("Round %1").arg(root.game.standOffRounds) : ""
        size: heading.size
        color: Theme.ivory
        strong: true
    }

    Flow {
        id: results

        readonly property real room: (root.height - y) * (root.dice.showsRoll ? 0.36 : 0.6)
        // A result is about seven of these wide, and they shrink until all of them fit.
        readonly property int unit: {
            let size = Math.min(40, root.innerWidth / 14);
            while (size > 8 && Math.ceil(root.dice.results.count / Math.floor(width / (size * 7))) * (size + 2) > room)
                --size;
            return size;
        }

        objectName: "results"
        x: root.margin
        y: heading.y + heading.height + Theme.tight
        width: root.innerWidth

        Each {
            model: root.dice.results

            Row {
                id: result

                required property string art
                required property string victimArt
                required property list<int> faces
                required property list<int> targets
                required property bool hit
                required property string description

                objectName: "rolled"
                width: results.unit * 7
                height: results.unit + 2
                spacing: results.unit / 6
                Accessible.role: Accessible.StaticText
                Accessible.name: description

                Duel {
                    art: result.art
                    victimArt: result.victimArt
                    size: results.unit
                    ink: Theme.ivory
                }

                RolledDice {
                    anchors.verticalCenter: parent.verticalCenter
                    faces: result.faces
                    targets: result.targets
                    hit: result.hit
                    size: results.unit * 0.8
                    againstTray: true
                }
            }
        }
    }

    Item {
        id: main

        x: root.margin
        y: results.y + results.height
        width: root.innerWidth
        height: root.height - y - root.margin

        RollView {
            id: last

            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.max(0, (main.height * 0.55 - height) / 2)
            visible: root.dice.showsRoll
            roll: root.roll
            size: Math.max(14, Math.min(main.height * 0.42, main.width / span, 150))
        }

        Verdict {
            id: verdict

            x: root.struck ? 0 : (main.width - width) / 2
            anchors.verticalCenter: instruction.verticalCenter
            visible: root.dice.showsRoll
            roll: root.roll
            size: Math.min(instruction.height * 0.7, main.width / (root.struck ? 13 : 7))
        }

        Label {
            id: instruction

            objectName: "instruction"
            x: verdict.width + Theme.gap
            y: last.y + last.height
            width: main.width - x
            height: main.height - y
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: 7
            text: height < 60 ? root.dice.instruction.split("\n").join(" ") : root.dice.instruction
            color: Theme.ivory
            size: Math.max(Theme.titleText, Math.min(root.width / 17, 44))
            strong: true
        }

        Label {
            objectName: "guide"
            width: main.width
            height: main.height - (names.visible ? names.height + Theme.gap : 0)
            visible: !root.dice.showsRoll
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            text: root.game.pad.active ? qsTr("Roll your dice") : names.visible ? (qsTr("Play on your own board.\nFor a strike, tap the striker, the victim and the distance.") + "\n" + root.game.ranksNote).trim() : root.dice.call.guide
            color: Theme.ivory
            size: root.width > 500 || !names.visible ? Theme.headingText : Theme.bodyText
        }

        Button {
            id: names

            objectName: "choosePlayers"
            anchors.bottom: parent.bottom
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(implicitWidth, main.width)
            visible: root.dice.heading === "" && !root.dice.call.hasStriker && !root.game.over
            iconName: "people"
            text: root.game.hasGuest ? qsTr("Names and rule sets") : root.game.white.name + " – " + root.game.black.name
            onTapped: Nav.open("setup/NewGamePage", {
                form: App.formFor(NewGameForm.DiceOnly)
            })
        }
    }
}
