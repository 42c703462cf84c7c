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
        required property string picture

        horizontalPadding: Theme.tight
        iconName: root.width >= 600 ? picture : ""
        Layout.preferredHeight: root.roomy ? Theme.row + Theme.margin : Theme.touch
        onTapped: Nav.open(path, {})
    }

    Leaders {
        id: leaders
    }

    ScrollColumn {
        id: column

        anchors.fill: parent
        anchors.bottomMargin: root.height - places.y + Theme.tight
        widest: root.twoColumns ? Theme.pageWidth + 100 : Theme.pageWidth
        centred: root.roomy

        GridBox {
            columns: root.twoColumns ? 2 : 1
            columnSpacing: root.roomy ? Theme.wideGap * 2 : Theme.margin
            rowSpacing: root.roomy ? Theme.margin : Theme.gap

            ColumnBox {
                Layout.preferredWidth: root.roomy ? 2 : 3
                Layout.alignment: root.roomy && leaders.rows.count === 0 ? Qt.AlignVCenter : Qt.AlignTop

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
                Layout.rowSpan: root.twoColumns && leaders.rows.count > 0 ? 2 : 1
                Layout.alignment: Qt.AlignTop
                large: root.roomy
                rowHeight: !root.roomy ? Theme.row : root.twoColumns ? Math.min(160, (column.height - 150) / 4) : leaders.rows.count > 0 ? 80 : 104
            }

            StandingsCard {
                objectName: "standings"
                Layout.preferredWidth: root.roomy ? 2 : 3
                Layout.alignment: Qt.AlignBottom
                visible: rows.count > 0
                rows: leaders.rows
                onTapped: Nav.open("statistics/StatisticsPage", {})
            }
        }
    }

    // The offer of lessons leads to the rules in place of a button.
    RowLayout {
        id: places

        x: (root.width - width) / 2
        y: root.height - height - (root.roomy ? Theme.margin : Theme.gap)
        width: Math.min(root.width - 2 * Theme.margin, column.widest)
        spacing: root.roomy ? Theme.gap : Theme.tight

        Place {
            objectName: "history"
            path: "history/HistoryPage"
            picture: "history"
            text: qsTr("History")
        }

        Place {
            objectName: "statistics"
            path: "statistics/StatisticsPage"
            picture: "chart"
            text: qsTr("Statistics")
        }

        Place {
            objectName: "learn"
            visible: !App.lessons.offered
            path: "learn/LearnPage"
            picture: "book"
            text: qsTr("Rules")
        }

        Place {
            objectName: "settings"
            path: "settings/SettingsPage"
            picture: "settings"
            text: qsTr("Settings")
        }
    }
}
