pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

TitledPage {
    id: root

    property url fileToImport
    // The games behind an entry of the statistics.
    property GameFilter basis
    // It follows the answers, not the filter, so that the search does not vanish as it is cleared.
    property bool blank: true
    property string addedGame
    readonly property int inner: Math.min(width - 2 * Theme.margin + 2 * Theme.tight, Theme.pageWidth + 100)

    function refresh(): void {
        gameFilter.refresh();
        historyList.refresh();
    }

    title: qsTr("History")
    onInFrontChanged: {
        if (!inFront)
            return;
        refresh();
        if (String(fileToImport) !== "")
            transferFlow.transfer.importFile(fileToImport);
        fileToImport = "";
    }

    buttons: [
        IconButton {
            objectName: "filter"
            visible: !root.blank && gameFilter.caption === ""
            iconName: "filter"
            text: qsTr("Filter")
            onTapped: filterSheet.open()
        },
        IconButton {
            objectName: "menu"
            iconName: "menu"
            text: qsTr("Menu")
            onTapped: menu.open()
        }
    ]

    GameFilter {
        id: gameFilter

        basis: root.basis
    }

    HistoryList {
        id: historyList

        filter: gameFilter
        columns: Math.max(1, Math.floor(root.inner / (380 * Theme.textScale)))
        onChanged: root.blank = historyList.total <= 0 && !gameFilter.narrows
        onDeletedChanged: undoBar.offer(deletedCount > 0 ? qsTr("%n game(s) deleted", "", deletedCount) : "")
        onRestarted: grid.positionViewAtBeginning()
    }

    Column {
        id: head

        anchors.horizontalCenter: parent.horizontalCenter
        width: root.inner - 2 * Theme.tight
        topPadding: Theme.tight
        bottomPadding: Theme.tight
        spacing: Theme.gap

        Item {
            width: head.width
            height: Math.max(Theme.touch, caption.implicitHeight)
            visible: !root.blank

            TextField {
                id: search

                objectName: "search"
                width: total.x - Theme.margin
                visible: !caption.visible
                placeholderText: qsTr("Search names, notes, rules")
                text: gameFilter.search
                onTextEdited: gameFilter.search = text
            }

            Label {
                id: caption

                objectName: "caption"
                width: search.width
                height: parent.height
                visible: text !== ""
                text: gameFilter.caption
                color: Theme.accent
                strong: true
            }

            Label {
                id: total

                objectName: "total"
                anchors.right: parent.right
                height: parent.height
                text: qsTr("%Ln game(s)", "", Math.max(0, historyList.total))
                size: Theme.smallText
                muted: true
            }
        }

        ActiveFilters {
            width: head.width
            filter: gameFilter
        }

        Notice {
            width: head.width
            text: historyList.problem
        }
    }

    List {
        id: grid

        objectName: "games"
        anchors.top: head.bottom
        anchors.bottom: undoBar.visible ? undoBar.top : parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: root.inner
        bottomMargin: Theme.gap
        spacing: 0
        model: historyList.lines
        onContentYChanged: {
            if (contentY + 3 * height > originY + contentHeight)
                historyList.readMore();
        }

        delegate: Item {
            id: line

            required property string month
            required property RowModel cards
            readonly property int cardHeight: Math.round(96 * Theme.textScale) + 3 * Theme.gap

            width: grid.width
            height: row.y + cardHeight

            Heading {
                id: heading

                objectName: "monthHeading"
                visible: text !== ""
                padding: Theme.gap
                bottomPadding: Theme.tight
                text: line.month
            }

            Row {
                id: row

                y: line.month === "" ? 0 : heading.implicitHeight

                Each {
                    model: line.cards

                    GameCard {
                        id: card

                        width: Math.floor(grid.width / historyList.columns)
                        height: line.cardHeight
                        isNew: key === root.addedGame
                        onMenuWanted: {
                            gameMenu.gameId = card.key;
                            gameMenu.note = card.note;
                            gameMenu.title = card.players;
                            gameMenu.sheet.open();
                        }
                    }
                }
            }
        }
    }

    NoGames {
        width: parent.width
        anchors.top: grid.top
        anchors.bottom: grid.bottom
        visible: historyList.total === 0
        iconName: filtered ? "search" : "history"
        filtered: !root.blank
        filter: gameFilter
        promise: qsTr("Every game is kept here by itself, ready to be replayed and reviewed.")
        onImportWanted: transferFlow.offerImport()
    }

    UndoBar {
        id: undoBar

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(head.width, Theme.sheetWidth)
        onUndone: historyList.deletedCount > 0 ? historyList.undoRemovals() : gameMenu.editor.undo()
        onLapsed: historyList.purgeRemovals()
    }

    FilterSheet {
        id: filterSheet

        filter: gameFilter
        count: historyList.total
    }

    StoredGameMenu {
        id: gameMenu

        gameId: ""
        note: ""
        onNoteSaved: historyList.refresh()
        onAdded: gameId => {
            root.addedGame = gameId;
            grid.positionViewAtIndex(historyList.reach(gameId), ListView.Center);
        }
        onEdited: {
            historyList.purgeRemovals();
            undoBar.offer(editor.undoable !== "" ? qsTr("The game was edited") : "");
            root.refresh();
        }

        MenuRow {
            objectName: "delete"
            iconName: "trash"
            text: qsTr("Delete the game")
            onPicked: historyList.remove(gameMenu.gameId)
        }
    }

    TransferFlow {
        id: transferFlow

        transfer.filter: gameFilter
        onImported: root.refresh()
    }

    PlayerSheet {
        id: playerSheet

        onRenamed: root.refresh()
    }

    HistoryMenu {
        id: menu

        count: Math.max(0, historyList.total)
        flow: transferFlow
        onNewGameWanted: gameMenu.editor.openNew()
        onPlayersWanted: playerSheet.edit("")
    }
}
