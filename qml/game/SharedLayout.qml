pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// One board and one console for all: upright the console lies below the board, else beside it.
Item {
    id: root

    required property GameModel game
    required property int turns
    required property bool wide
    required property bool roomy
    readonly property LessonText lesson: game.lesson
    readonly property int margin: roomy ? Theme.margin : Theme.gap
    readonly property int gap: roomy ? Theme.gap : Theme.tight
    // At a real board the clock is read from across the table.
    readonly property bool bigClock: game.state.atTheTable && game.white.time !== ""
    readonly property int barHeight: lesson ? 0 : bigClock ? (roomy ? 88 : height > 760 ? Theme.row : 44) : roomy ? Theme.row : 36
    readonly property int barSpace: lesson ? 0 : barHeight + gap
    readonly property real shape: board.across / board.down
    readonly property int leastConsole: (roomy ? 250 : 200) * Math.sqrt(Theme.textScale) + (lesson ? Theme.row : 0)
    readonly property int leastPanel: roomy ? 400 : bigClock ? 330 : 290
    readonly property real boardHeight: {
        if (wide)
            return Math.min(height - 2 * margin, (width - leastPanel - 3 * margin) / shape);
        return Math.min((width - (roomy ? 2 * margin : 0)) / shape, height - toolbar.height - 2 * barSpace - leastConsole - 2 * margin);
    }
    readonly property real panelWidth: wide ? Math.min(width - board.width - 3 * margin, 640) : width - 2 * margin
    readonly property real panelX: wide ? board.x + board.width + margin : margin

    signal menuRequested()

    GameToolbar {
        id: toolbar

        x: root.panelX - Theme.tight
        y: root.roomy ? Theme.gap : 0
        width: root.panelWidth + 2 * Theme.tight
        game: root.game
        onMenuRequested: root.menuRequested()
    }

    PlayerBar {
        id: farBar

        x: root.panelX
        y: toolbar.y + toolbar.height
        width: root.panelWidth
        height: root.barHeight
        visible: !root.lesson
        player: root.turns < 2 ? root.game.black : root.game.white
    }

    GameBoard {
        id: board

        x: root.wide ? (root.width - width - root.panelWidth - root.margin) / 2 : (root.width - width) / 2
        y: root.wide ? (root.height - height) / 2 : farBar.y + root.barSpace
        width: height * root.shape
        height: Math.max(down, Math.floor(root.boardHeight / down) * down)
        game: root.game
        turns: root.turns
    }

    PlayerBar {
        id: nearBar

        x: root.panelX
        y: root.wide ? root.height - root.margin - height : board.y + board.height + root.gap
        width: root.panelWidth
        height: root.barHeight
        visible: !root.lesson
        player: root.turns < 2 ? root.game.white : root.game.black
    }

    ColumnLayout {
        id: panel

        x: root.panelX
        y: (root.wide ? farBar.y : nearBar.y) + root.barSpace
        width: root.panelWidth
        height: root.height - root.margin - y - (root.wide ? root.barSpace : 0)
        spacing: root.gap

        When {
            active: root.lesson !== null

            LessonCard {
                Layout.fillWidth: true
                Layout.maximumHeight: panel.height - (root.game.state.over ? 1 : 2) * (Theme.touch + root.gap)
                lesson: root.lesson
            }
        }

        Console {
            Layout.fillWidth: true
            Layout.fillHeight: true
            game: root.game
        }
    }
}
