pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ConsoleCard {
    id: root

    required property GameModel game
    readonly property bool large: height > 300 * Theme.textScale && width > 330
    readonly property bool roomy: height > 270 * Theme.textScale
    readonly property string eveningId: visible && game.inFront ? game.state.eveningId : ""
    readonly property Ending ending: game.ending

    function showEvening(): void {
        if (eveningId !== "")
            evening.open(eveningId);
    }

    component Line: Paragraph {
        horizontalAlignment: Text.AlignHCenter
        size: root.large ? Theme.bodyText : Theme.smallText
        lineHeight: 1.05
    }

    border.width: 2
    border.color: game.state.computerWon ? Theme.outline : Theme.accent
    onEveningIdChanged: showEvening()
    Component.onCompleted: showEvening()

    buttons: [
        // One button for both: Qt 6.4 misplaces one that appears while the card is resized.
        CardButton {
            objectName: root.eveningId === "" ? "rematch" : "evening"
            Layout.preferredWidth: Theme.touch * 1.2
            horizontalPadding: Theme.tight
            primary: true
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
        },
        CardButton {
            objectName: "replay"
            horizontalPadding: Theme.tight
            text: root.game.state.hasBoard ? qsTr("Review") : qsTr("Replay")
            onTapped: Nav.open("history/ReplayPage", {
                gameId: root.game.state.gameId,
                atWorstMistake: root.game.state.hasBoard
            })
        },
        CardButton {
            objectName: "share"
            horizontalPadding: Theme.tight
            text: qsTr("Share")
            onTapped: Nav.shareGame(root.game.state.gameId)
        }
    ]

    Paragraph {
        objectName: "result"
        horizontalAlignment: Text.AlignHCenter
        text: root.game.state.result
        size: root.large ? Theme.titleText * 1.4 : root.roomy ? Theme.titleText : Theme.headingText
        color: root.game.state.computerWon ? Theme.text : Theme.accent
        strong: true
    }

    Row {
        Layout.alignment: Qt.AlignHCenter
        Layout.margins: root.large ? Theme.gap : 0
        visible: root.game.state.kingFell && root.game.state.hasBoard && root.height > 330 * Theme.textScale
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
            size: Math.min(56, root.width / 9)
        }
    }

    Line {
        objectName: "how"
        text: root.game.state.resultReason
        muted: true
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

    Line {
        Layout.topMargin: Theme.tight
        Layout.bottomMargin: -Theme.tight
        text: root.ending.state.score !== "" ? qsTr("All their games") : ""
        size: Theme.smallText
        muted: true
    }

    Line {
        objectName: "score"
        text: root.ending.state.score || (root.game.state.inSeries && !root.ending.state.counting ? root.game.white.state.name + "  " + root.game.white.state.score + " – " + root.game.black.state.score + "  " + root.game.black.state.name : "")
        size: root.large ? Theme.headingText : Theme.bodyText
        strong: true
    }

    Line {
        objectName: "ratings"
        text: root.ending.state.ratings
        muted: true
    }

    Line {
        objectName: "gameVerdict"
        text: root.ending.state.verdict
        size: root.large ? Theme.headingText : Theme.bodyText
        strong: true
    }

    Line {
        text: root.ending.state.reviewing ? qsTr("Was it luck or skill? One moment…") : ""
        size: root.large ? Theme.headingText : Theme.bodyText
        muted: true
    }

    Line {
        objectName: "hits"
        text: (root.ending.state.hits + "\n" + root.ending.state.rarestHit).trim()
    }

    Crosstable {
        Layout.maximumWidth: Theme.sheetWidth * 0.7
        Layout.alignment: Qt.AlignHCenter
        visible: root.eveningId !== ""
        standings: evening.standings
        showsHeadToHead: false
    }
}
