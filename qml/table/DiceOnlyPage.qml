import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The outcome lies far from the thumb, and the things to tap near it.
PlayPage {
    id: root

    readonly property int margin: roomy ? Theme.margin : Theme.gap
    readonly property StrikeCall call: game.dice.call
    readonly property string card: game.prompt.state.active ? "prompt" : game.pad.state.active ? "pad" : game.state.over ? "result" : ""
    readonly property bool asking: card !== ""

    GameToolbar {
        id: bar

        x: Theme.tight
        width: root.width - 2 * x
        game: root.game
        onMenuRequested: Nav.openSheet("game/GameMenu", root, {
            game: root.game,
            page: root
        })
    }

    Item {
        id: area

        readonly property real firstWidth: root.wide ? Math.max(6 * Theme.touch + 5 * Theme.tight, width * 0.46) : width

        anchors.fill: parent
        anchors.margins: root.margin
        anchors.topMargin: bar.height

        TableStage {
            id: stage

            width: area.firstWidth
            height: !root.wide ? area.height * (area.height > 700 ? 0.31 : 0.26) : area.height - (root.asking ? 0 : armies.height + Theme.tight)
            game: root.game
        }

        ColumnLayout {
            id: armies

            readonly property int pieceHeight: Math.max(Theme.touch, Math.min(width / 6, area.height * (root.wide ? 0.15 : 0.08)))

            y: stage.height + Theme.tight
            width: area.firstWidth
            visible: !root.asking
            spacing: Theme.tight

            FittedLabel {
                objectName: "guide"
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: root.call.state.guide
                size: root.roomy ? Theme.headingText : Theme.bodyText
                color: root.call.state.hasStriker ? Theme.accent : Theme.muted
                strong: root.call.state.hasStriker
            }

            PieceChoices {
                Layout.preferredHeight: armies.pieceHeight
                call: root.call
                white: true
            }

            PieceChoices {
                Layout.preferredHeight: armies.pieceHeight
                call: root.call
                white: false
            }
        }

        Item {
            id: panel

            x: root.wide ? area.firstWidth + root.margin : 0
            y: root.wide ? 0 : armies.y + (root.asking ? 0 : armies.height) + Theme.gap
            width: area.width - x
            height: area.height - y

            StrikeLists {
                anchors.fill: parent
                visible: !root.asking && !root.call.state.hasStriker
                game: root.game
            }

            CallPanel {
                anchors.fill: parent
                visible: !root.asking && root.call.state.hasStriker
                game: root.game
            }

            ConsoleCards {
                anchors.fill: parent
                game: root.game
                showing: root.card
            }
        }
    }
}
