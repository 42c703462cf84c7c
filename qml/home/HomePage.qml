pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

Page {
    id: root

    readonly property bool twoColumns: wide && width >= 600

    function refresh(): void {
        App.savedGames.refresh();
        App.safekeeping.refresh();
    }

    onInFrontChanged: {
        if (inFront)
            refresh();
    }

    component Ways: GridBox {
        Layout.fillHeight: false
        columns: width >= 520 ? 2 : 1
    }

    ScrollColumn {
        anchors.fill: parent
        widest: root.twoColumns ? Theme.pageWidth + 100 : Theme.readingWidth
        centred: true

        GridBox {
            columns: root.twoColumns ? 2 : 1
            columnSpacing: root.roomy ? Theme.wideGap * 2 : Theme.margin

            ColumnBox {
                Layout.preferredWidth: root.roomy ? 2 : 3

                Masthead {
                    large: root.roomy
                }

                WaitingGames {
                    large: root.roomy
                }

                SafekeepingCard {}
            }

            ColumnBox {
                Layout.preferredWidth: 3

                Heading {
                    text: qsTr("At the table")
                }

                Ways {
                    Way {
                        objectName: "diceOnly"
                        large: root.roomy
                        iconName: "dice"
                        text: qsTr("Dice only")
                        detail: qsTr("Three taps settle a strike")
                        onTapped: App.startAtOnce(NewGameForm.DiceOnly)

                        Item {
                            width: Theme.touch
                            height: Theme.touch

                            Icon {
                                anchors.centerIn: parent
                                name: "play"
                                color: Theme.accent
                            }
                        }
                    }

                    BoardWay {
                        objectName: "followBoard"
                        large: root.roomy
                        iconName: "table"
                        text: qsTr("Follow the board")
                        detail: qsTr("Enter the moves, and Hiki finds every strike")
                        way: NewGameForm.FollowBoard
                    }
                }

                Heading {
                    text: qsTr("On this screen")
                }

                Ways {
                    BoardWay {
                        objectName: "twoPlayers"
                        large: root.roomy
                        iconName: "people"
                        text: qsTr("Two players")
                        detail: qsTr("Side by side or face to face")
                        way: NewGameForm.TwoPlayers
                    }

                    BoardWay {
                        objectName: "computer"
                        large: root.roomy
                        iconName: "computer"
                        text: qsTr("Against the computer")
                        detail: qsTr("Five levels, with hints")
                        way: NewGameForm.AgainstComputer
                    }
                }

                GridBox {
                    Layout.topMargin: Theme.margin
                    columns: 2

                    Each {
                        model: 4

                        CardButton {
                            required property int index

                            objectName: ["history", "statistics", "learn", "settings"][index]
                            Layout.preferredHeight: root.roomy ? Theme.row + Theme.gap : Theme.touch
                            iconName: ["history", "chart", "book", "settings"][index]
                            text: [qsTr("History"), qsTr("Statistics"), qsTr("Rules"), qsTr("Settings")][index]
                            onTapped: Nav.open(["history/HistoryPage", "statistics/StatisticsPage", "learn/LearnPage", "settings/SettingsPage"][index], {})
                        }
                    }
                }
            }
        }
    }
}
