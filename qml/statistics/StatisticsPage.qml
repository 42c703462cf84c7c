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
        statistics.refresh();
    }

    leadsTo: ["history/HistoryPage", "statistics/StatisticsPage"]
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
            onClicked: filterSheet.open()
        },
        IconButton {
            objectName: "exportStatistics"
            visible: statistics.games > 0 && root.player === ""
            iconName: "export"
            text: qsTr("Export as CSV")
            onClicked: flow.saveStatistics()
        },
        IconButton {
            objectName: "rename"
            visible: root.player !== ""
            iconName: "edit"
            text: qsTr("Rename or merge")
            onClicked: playerSheet.edit(root.player)
        }
    ]

    GameFilter {
        id: gameFilter

        basis: root.basis
    }

    StatisticsModel {
        id: statistics

        filter: gameFilter
        player: root.player
        twoColumns: root.inner >= Theme.twoColumns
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

    Connections {
        function onImported(): void {
            root.refresh();
        }

        target: flow.transfer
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
            current: statistics.tab
            onPicked: index => {
                statistics.tab = index;
                scroll.contentY = 0;
            }
        }

        ActiveFilters {
            width: head.width
            filter: gameFilter
        }

        Notice {
            width: head.width
            text: statistics.problem
        }
    }

    ScrollColumn {
        id: scroll

        objectName: "cards"
        anchors.fill: parent
        anchors.topMargin: head.height
        margin: Theme.gap
        widest: root.inner

        Item {
            Layout.fillWidth: true
            implicitHeight: Math.max(first.height, second.height) + Theme.gap

            CardColumn {
                id: first

                width: statistics.twoColumns ? (root.inner - spacing) / 2 : root.inner
                statistics: statistics
                cards: statistics.firstColumn
            }

            CardColumn {
                id: second

                x: root.inner - width
                width: first.width
                statistics: statistics
                cards: statistics.secondColumn
            }
        }
    }

    NoGames {
        anchors.fill: parent
        anchors.topMargin: head.height
        visible: statistics.games === 0
        iconName: "chart"
        filtered: !root.blank
        filter: gameFilter
        promise: qsTr("Here you will see who wins, who is lucky, and whether the dice are fair.")
        onImportWanted: flow.offerImport()
    }

    FilterSheet {
        id: filterSheet

        filter: gameFilter
        count: statistics.games
    }

    TransferFlow {
        id: flow

        transfer.filter: gameFilter
    }

    PlayerSheet {
        id: playerSheet

        onRenamed: name => {
            root.player = name;
            root.refresh();
        }
    }
}
