import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Everyone's statistics in four tabs, or those of one player.
TitledPage {
    id: root

    property string player
    // The filter of the page before.
    property GameFilter basis
    property bool blank: true
    readonly property int inner: Math.min(width - 2 * Theme.margin, Theme.pageWidth)

    function refresh(): void {
        gameFilter.refresh();
        statisticsModel.refresh();
    }

    title: player === "" ? qsTr("Statistics") : player
    onInFrontChanged: {
        if (inFront)
            refresh();
    }

    buttons: [
        IconButton {
            objectName: "filter"
            visible: !root.blank
            iconName: "filter"
            text: qsTr("Filter")
            onTapped: filterSheet.open()
        },
        IconButton {
            objectName: "exportStatistics"
            visible: statisticsModel.games > 0 && root.player === ""
            iconName: "export"
            text: qsTr("Export as CSV")
            onTapped: flow.saveStatistics()
        },
        IconButton {
            objectName: "rename"
            visible: root.player !== ""
            iconName: "edit"
            text: qsTr("Rename or merge")
            onTapped: playerSheet.edit(root.player)
        }
    ]

    GameFilter {
        id: gameFilter

        basis: root.basis
    }

    StatisticsModel {
        id: statisticsModel

        filter: gameFilter
        player: root.player
        onChanged: root.blank = games <= 0 && !gameFilter.narrows
        onGamesWanted: wanted => Nav.open("history/HistoryPage", {
            basis: wanted
        })
        onPlayerWanted: name => Nav.open("statistics/StatisticsPage", {
            player: name,
            basis: gameFilter
        })
        onStrikeWanted: (gameId, eventCount) => Nav.open("history/ReplayPage", {
            gameId: gameId,
            eventCount: eventCount
        })
    }

    Column {
        id: head

        anchors.horizontalCenter: parent.horizontalCenter
        width: root.inner
        topPadding: Theme.tight
        bottomPadding: Theme.tight
        spacing: Theme.gap

        Segmented {
            objectName: "tabs"
            width: head.width
            visible: !root.blank && root.player === ""
            options: [qsTr("Players"), qsTr("Head to head"), qsTr("Rule sets"), qsTr("Dice")]
            current: statisticsModel.tab
            onPicked: index => {
                statisticsModel.tab = index;
                scroll.contentY = 0;
            }
        }

        ActiveFilters {
            width: head.width
            filter: gameFilter
        }

        Notice {
            width: head.width
            text: statisticsModel.problem
        }
    }

    ScrollColumn {
        id: scroll

        objectName: "cards"
        anchors.fill: parent
        anchors.topMargin: head.height
        margin: Theme.gap
        widest: root.inner

        ListRow {
            objectName: "practice"
            visible: root.player !== ""
            iconName: "lesson"
            text: qsTr("Practice")
            detail: qsTr("Try %1's worst decisions again").arg(root.player)
            onTapped: Nav.open("study/PracticePage", {
                player: root.player
            })
        }

        CardColumns {
            Layout.fillWidth: true
            statistics: statisticsModel
        }

        Reviewer {
            id: reviewer

            wanted: root.inFront
            onReviewed: statisticsModel.refresh()
        }
    }

    NoGames {
        anchors.fill: parent
        anchors.topMargin: head.height
        visible: statisticsModel.games === 0
        iconName: "chart"
        filtered: !root.blank
        filter: gameFilter
        promise: qsTr("Here you will see who wins, who is lucky, and whether the dice are fair.")
        onImportWanted: flow.offerImport()
    }

    FilterSheet {
        id: filterSheet

        filter: gameFilter
        count: statisticsModel.games
    }

    TransferFlow {
        id: flow

        transfer.filter: gameFilter
        onImported: {
            root.refresh();
            reviewer.queue.refresh();
        }
    }

    PlayerSheet {
        id: playerSheet

        onRenamed: name => {
            root.player = name;
            root.refresh();
        }
    }
}
