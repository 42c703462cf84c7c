pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// An evening: who is there and who plays next, or once it has ended, its summary.
TitledPage {
    id: root

    required property string eveningId
    readonly property bool underWay: stored.found && !stored.ended

    function addPlayer(): void {
        if (stored.addPlayer(newcomer.text))
            newcomer.clear();
    }

    title: stored.name
    onInFrontChanged: {
        if (inFront)
            stored.open(eveningId);
    }

    component Section: Half {
    }

    EveningModel {
        id: stored
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: start.visible ? start.height + Theme.margin : 0
        widest: sections.columns > 1 ? Theme.pageWidth : Theme.readingWidth

        Notice {
            text: stored.problem
        }

        GridBox {
            id: sections

            visible: stored.found
            columns: root.underWay && root.wide && root.width >= Theme.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            Section {
                visible: root.underWay

                NextGame {
                    evening: stored
                }

                Heading {
                    text: qsTr("Who is here")
                }

                Flow {
                    id: chips

                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touch
                    spacing: Theme.tight

                    Each {
                        model: stored.players

                        Chip {
                            required property string key
                            required property string label
                            required chosen

                            objectName: "player " + key
                            width: Math.min(implicitWidth, chips.width)
                            iconName: chosen ? "check" : "plus"
                            text: label
                            onTapped: stored.togglePlayer(key)
                        }
                    }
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

            Section {
                Paragraph {
                    objectName: "eveningVerdict"
                    Layout.topMargin: Theme.gap
                    visible: text !== ""
                    text: stored.verdict
                    size: stored.ended ? Theme.titleText : Theme.headingText
                    color: Theme.accent
                    strong: true
                }

                Crosstable {
                    standings: stored.standings
                }

                ListRow {
                    objectName: "rareHit"
                    visible: stored.ended && stored.rareHit !== ""
                    iconName: "hit"
                    text: qsTr("The unlikeliest hit")
                    detail: stored.rareHit
                    onTapped: Nav.open("history/ReplayPage", {
                        gameId: stored.rareHitGame,
                        eventCount: stored.rareHitEventCount
                    })
                }

                ListRow {
                    objectName: "eveningGames"
                    visible: stored.gameCount > 0
                    iconName: "history"
                    text: qsTr("%n game(s)", "", stored.gameCount)
                    onTapped: Nav.open("history/HistoryPage", {
                        basis: stored.games
                    })
                }

                ListRow {
                    objectName: "share"
                    visible: stored.gameCount > 0
                    iconName: "export"
                    text: qsTr("Share")
                    onTapped: Nav.shareEvening(stored)
                }

                ListRow {
                    objectName: "endEvening"
                    iconName: stored.ended ? "play" : "flag"
                    text: stored.ended ? qsTr("Continue the evening") : qsTr("End the evening")
                    onTapped: stored.ended = !stored.ended
                }
            }
        }
    }

    RowLayout {
        id: start

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
        height: Theme.row
        visible: root.underWay
        spacing: Theme.gap

        CardButton {
            objectName: "continueGame"
            Layout.fillHeight: true
            visible: stored.unfinishedGame !== ""
            primary: true
            text: qsTr("Continue the last game")
            onTapped: App.resume(stored.unfinishedGame)
        }

        CardButton {
            objectName: "start"
            Layout.fillHeight: true
            enabled: stored.canStart
            primary: stored.unfinishedGame === ""
            iconName: "play"
            text: qsTr("Start")
            onTapped: App.startNextGame(stored)
        }
    }
}
