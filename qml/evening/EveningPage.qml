pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// An evening: who is there and who plays next, or once it has ended, its summary.
TitledPage {
    id: root

    required property string eveningId
    readonly property bool underWay: stored.state.found && !stored.state.ended

    function addPlayer(): void {
        if (stored.addPlayer(newcomer.text))
            newcomer.clear();
    }

    title: stored.state.name
    onInFrontChanged: {
        if (inFront)
            stored.open(eveningId);
    }

    EveningModel {
        id: stored
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.room
        widest: sections.columns > 1 ? Theme.pageWidth : Theme.readingWidth

        Notice {
            text: stored.problem
        }

        GridBox {
            id: sections

            visible: stored.state.found
            columns: root.underWay && root.wide && root.width >= Theme.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            Half {
                visible: root.underWay

                NextGame {
                    evening: stored
                }

                Heading {
                    text: qsTr("Who is here")
                }

                ChipFlow {
                    objectName: "player"
                    rows: stored.players
                    onPicked: key => stored.togglePlayer(key)
                }

                RowLayout {
                    spacing: Theme.tight

                    TextField {
                        id: newcomer

                        objectName: "newcomer"
                        Layout.fillWidth: true
                        placeholderText: qsTr("A new player's name")
                        maximumLength: 40
                        inputMethodHints: Qt.ImhNoPredictiveText
                        onAccepted: root.addPlayer()
                    }

                    Button {
                        objectName: "addPlayer"
                        enabled: newcomer.text.trim() !== ""
                        text: qsTr("Add")
                        onTapped: root.addPlayer()
                    }
                }
            }

            Half {
                Paragraph {
                    objectName: "eveningVerdict"
                    Layout.topMargin: Theme.gap
                    text: stored.state.verdict
                    size: stored.state.ended ? Theme.titleText : Theme.headingText
                    color: Theme.accent
                    strong: true
                }

                Crosstable {
                    standings: stored.standings
                }

                ListRow {
                    objectName: "rareHit"
                    visible: stored.state.ended && stored.state.rareHit !== ""
                    iconName: "hit"
                    text: qsTr("The unlikeliest hit")
                    detail: stored.state.rareHit
                    onTapped: Nav.open("history/ReplayPage", {
                        gameId: stored.state.rareHitGame,
                        eventCount: stored.state.rareHitEventCount
                    })
                }

                ListRow {
                    objectName: "eveningGames"
                    visible: stored.state.gameCount > 0
                    iconName: "history"
                    text: qsTr("%n game(s)", "", stored.state.gameCount)
                    onTapped: Nav.open("history/HistoryPage", {
                        basis: stored.games
                    })
                }

                ListRow {
                    objectName: "share"
                    visible: stored.state.gameCount > 0
                    iconName: "export"
                    text: qsTr("Share")
                    onTapped: Nav.shareEvening(stored)
                }

                ListRow {
                    objectName: "endEvening"
                    iconName: stored.state.ended ? "play" : "flag"
                    text: stored.state.ended ? qsTr("Continue the evening") : qsTr("End the evening")
                    onTapped: stored.setEnded(!stored.state.ended)
                }
            }
        }
    }

    Footer {
        id: footer

        visible: root.underWay

        CardButton {
            objectName: "continueGame"
            visible: stored.state.unfinishedGame !== ""
            primary: true
            text: qsTr("Continue the last game")
            onTapped: App.resume(stored.state.unfinishedGame)
        }

        CardButton {
            objectName: "start"
            enabled: stored.state.canStart
            primary: stored.state.unfinishedGame === ""
            iconName: "play"
            text: qsTr("Start")
            onTapped: App.startNextGame(stored)
        }
    }
}
