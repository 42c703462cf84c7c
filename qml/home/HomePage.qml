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
        leaders.refresh(roomy ? 5 : 3);
    }

    onInFrontChanged: inFront ? refresh() : leaders.cancel()

    component Place: CardButton {
        required property string path

        Layout.preferredHeight: root.roomy ? Theme.row + Theme.margin : Theme.touch
        onTapped: Nav.open(path, {})
    }

    Leaders {
        id: leaders
    }

    ScrollColumn {
        anchors.fill: parent
        widest: root.twoColumns ? Theme.pageWidth + 100 : Theme.pageWidth
        centred: root.roomy

        GridBox {
            columns: root.twoColumns ? 2 : 1
            columnSpacing: root.roomy ? Theme.wideGap * 2 : Theme.margin
            rowSpacing: root.roomy ? Theme.margin : Theme.gap

            ColumnBox {
                Layout.preferredWidth: root.roomy ? 2 : 3
                Layout.alignment: Qt.AlignTop

                Masthead {
                    large: root.roomy
                }

                WaitingGames {
                    large: root.roomy
                }

                SafekeepingCard {}
            }

            Ways {
                Layout.preferredWidth: 3
                Layout.rowSpan: root.twoColumns ? 2 : 1
                Layout.alignment: Qt.AlignTop
                large: root.roomy
            }

            // The standings and the offer of lessons lead to their pages in place of a button.
            ColumnBox {
                Layout.preferredWidth: root.roomy ? 2 : 3
                Layout.alignment: Qt.AlignBottom

                StandingsCard {
                    objectName: "statistics"
                    visible: rows.count > 0
                    rows: leaders.rows
                    onTapped: Nav.open("statistics/StatisticsPage", {})
                }

                GridBox {
                    columns: 2

                    Place {
                        objectName: "history"
                        path: "history/HistoryPage"
                        iconName: "history"
                        text: qsTr("History")
                    }

                    Place {
                        id: statistics

                        objectName: "statistics"
                        visible: leaders.rows.count === 0
                        path: "statistics/StatisticsPage"
                        iconName: "chart"
                        text: qsTr("Statistics")
                    }

                    Place {
                        id: rules

                        objectName: "learn"
                        visible: !App.lessons.offered
                        path: "learn/LearnPage"
                        iconName: "book"
                        text: qsTr("Rules")
                    }

                    Place {
                        objectName: "settings"
                        Layout.columnSpan: statistics.visible === rules.visible ? 1 : 2
                        path: "settings/SettingsPage"
                        iconName: "settings"
                        text: qsTr("Settings")
                    }
                }
            }
        }
    }
}
