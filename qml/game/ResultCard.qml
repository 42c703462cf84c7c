import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ConsoleCard {
    id: root

    required property GameModel game
    readonly property bool large: height > 300 * Theme.textScale && width > 330
    readonly property bool roomy: height > 270 * Theme.textScale
    readonly property string eveningId: visible ? game.eveningId : ""

    function luckOf(player: PlayerModel): string {
        // The name goes in last, since it may hold a "%1" of its own.
        return qsTr("%2: %n hit(s), %1 expected", "", player.hits).arg(player.expectedHits.toLocaleString(Qt.locale(), "f", 1)).arg(player.name);
    }

    border.width: 2
    border.color: Theme.accent
    onEveningIdChanged: {
        if (eveningId !== "")
            evening.open(eveningId);
    }

    buttons: [
        CardButton {
            objectName: "replay"
            iconName: "history"
            text: qsTr("Replay")
            onTapped: Nav.open("history/ReplayPage", {
                gameId: root.game.gameId
            })
        },
        // One button for both: Qt 6.4 misplaces one that appears while the card is resized.
        CardButton {
            objectName: root.eveningId === "" ? "rematch" : "evening"
            primary: true
            iconName: root.eveningId === "" ? "rematch" : "people"
            text: root.eveningId === "" ? qsTr("Rematch") : qsTr("Next game")
            onTapped: {
                if (root.eveningId === "") {
                    App.rematch(root.game);
                } else {
                    Nav.open("evening/EveningPage", {
                        eveningId: root.eveningId
                    });
                }
            }
        }
    ]

    Paragraph {
        objectName: "result"
        horizontalAlignment: Text.AlignHCenter
        text: root.game.result
        size: root.large ? Theme.titleText * 1.4 : root.roomy ? Theme.titleText : Theme.headingText
        color: Theme.accent
        strong: true
    }

    Row {
        Layout.alignment: Qt.AlignHCenter
        Layout.margins: root.large ? Theme.gap : 0
        visible: root.game.kingFell && root.game.hasBoard
        spacing: Theme.gap
        Accessible.role: Accessible.Graphic
        Accessible.name: root.game.roll.description

        Duel {
            art: root.game.roll.art
            victimArt: root.game.roll.victimArt
            size: deciding.size
        }

        RolledDice {
            id: deciding

            faces: root.game.roll.faces
            targets: root.game.roll.targets
            hit: true
            size: root.large ? Math.min(60, root.width / 8) : root.roomy && root.width > 330 ? 40 : Theme.smallDie
        }
    }

    Paragraph {
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: root.game.kingFell ? "" : root.game.resultReason
    }

    Button {
        objectName: "overruleFlag"
        Layout.alignment: Qt.AlignHCenter
        visible: root.game.canOverruleFlag
        iconName: "clock"
        text: qsTr("Play on")
        onTapped: root.game.overruleFlag()
    }

    EveningModel {
        id: evening
    }

    Crosstable {
        Layout.maximumWidth: Theme.sheetWidth * 0.7
        Layout.alignment: Qt.AlignHCenter
        visible: root.eveningId !== ""
        standings: evening.standings
        showsMeetings: false
    }

    Paragraph {
        visible: root.game.white.expectedHits + root.game.black.expectedHits > 0
        horizontalAlignment: Text.AlignHCenter
        text: root.luckOf(root.game.white) + "\n" + root.luckOf(root.game.black)
        size: root.large ? Theme.bodyText : Theme.smallText
        muted: true
    }

    Paragraph {
        objectName: "score"
        visible: root.game.inSeries && root.eveningId === ""
        horizontalAlignment: Text.AlignHCenter
        text: root.game.white.name + "  " + root.game.white.score + " – " + root.game.black.score + "  " + root.game.black.name
        strong: true
    }

    RowLayout {
        spacing: Theme.tight

        CardButton {
            objectName: "addNames"
            visible: root.game.hasGuest
            color: "transparent"
            iconName: "edit"
            text: qsTr("Add names")
            onTapped: root.game.namesWanted(false)
        }

        CardButton {
            objectName: "evening"
            visible: root.eveningId === ""
            color: "transparent"
            iconName: "people"
            text: qsTr("Start an evening")
            onTapped: root.game.namesWanted(true)
        }
    }
}
