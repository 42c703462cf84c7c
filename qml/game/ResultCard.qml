import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ConsoleCard {
    id: root

    required property GameModel game
    readonly property bool large: height > 300 * Theme.textScale && width > 330
    readonly property bool roomy: height > 270 * Theme.textScale
    readonly property string eveningId: visible ? game.state.eveningId : ""

    function luckOf(player: PlayerModel): string {
        // The name goes in last, since it may hold a "%1" of its own.
        return qsTr("%2: %n hit(s), %1 expected", "", player.state.hits).arg(player.state.expectedHits.toLocaleString(Qt.locale(), "f", 1)).arg(player.state.name);
    }

    function showEvening(): void {
        if (eveningId !== "")
            evening.open(eveningId);
    }

    border.width: 2
    border.color: Theme.accent
    onEveningIdChanged: showEvening()
    Component.onCompleted: showEvening()

    buttons: [
        CardButton {
            objectName: "replay"
            iconName: "history"
            text: qsTr("Replay")
            onTapped: Nav.open("history/ReplayPage", {
                gameId: root.game.state.gameId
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
        text: root.game.state.result
        size: root.large ? Theme.titleText * 1.4 : root.roomy ? Theme.titleText : Theme.headingText
        color: Theme.accent
        strong: true
    }

    Row {
        Layout.alignment: Qt.AlignHCenter
        Layout.margins: root.large ? Theme.gap : 0
        visible: root.game.state.kingFell && root.game.state.hasBoard
        spacing: Theme.gap
        Accessible.role: Accessible.Graphic
        Accessible.name: root.game.roll.state.description

        Duel {
            art: root.game.roll.state.art
            victimArt: root.game.roll.state.victimArt
            size: deciding.size
        }

        RolledDice {
            id: deciding

            faces: root.game.roll.state.faces
            targets: root.game.roll.state.targets
            hit: true
            size: root.large ? Math.min(60, root.width / 8) : root.roomy && root.width > 330 ? 40 : Theme.smallDie
        }
    }

    Paragraph {
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: root.game.state.kingFell ? "" : root.game.state.resultReason
    }

    Button {
        objectName: "overruleFlag"
        Layout.alignment: Qt.AlignHCenter
        visible: root.game.state.canOverruleFlag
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
        visible: root.game.white.state.expectedHits + root.game.black.state.expectedHits > 0
        horizontalAlignment: Text.AlignHCenter
        text: root.luckOf(root.game.white) + "\n" + root.luckOf(root.game.black)
        size: root.large ? Theme.bodyText : Theme.smallText
        muted: true
    }

    Paragraph {
        objectName: "score"
        visible: root.game.state.inSeries && root.eveningId === ""
        horizontalAlignment: Text.AlignHCenter
        text: root.game.white.state.name + "  " + root.game.white.state.score + " – " + root.game.black.state.score + "  " + root.game.black.state.name
        strong: true
    }

    RowLayout {
        spacing: Theme.tight

        CardButton {
            objectName: "addNames"
            visible: root.game.state.hasGuest
            color: "transparent"
            iconName: "edit"
            text: qsTr("Add names")
            onTapped: Nav.openSheet("setup/NamesSheet", root, {
                game: root.game
            })
        }

        CardButton {
            objectName: "evening"
            visible: root.eveningId === ""
            color: "transparent"
            iconName: "people"
            text: qsTr("Start an evening")
            onTapped: Nav.openSheet("setup/NamesSheet", root, {
                game: root.game,
                startsEvening: true
            })
        }
    }
}
