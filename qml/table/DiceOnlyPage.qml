import QtQuick
import Hiki

PlayPage {
    id: root

    readonly property int margin: roomy ? Theme.margin : Theme.gap
    readonly property bool asking: game.prompt.active || game.pad.active || game.over

    GameToolbar {
        id: bar

        x: Theme.tight
        width: root.width - 2 * x
        game: root.game
        onMenuRequested: menu.open()
    }

    // The result lies far from the thumb and the things to tap near it.
    Item {
        id: area

        readonly property real pickerWidth: root.wide ? Math.max(6 * Theme.touch + 5 * Theme.tight, width * 0.5) : width
        readonly property real otherWidth: root.wide ? width - pickerWidth - root.margin : width
        readonly property real pickerHeight: root.wide ? height : Math.max(244, Math.min(height * 0.38, 460))
        readonly property int lineHeight: root.roomy ? 76 : root.height > 760 ? Theme.row : Theme.touch

        anchors.fill: parent
        anchors.margins: root.margin
        anchors.topMargin: bar.height

        ResultStage {
            id: stage

            width: area.otherWidth
            height: root.wide ? (root.asking ? area.height : lines.y - Theme.gap) : picker.y - Theme.gap
            visible: height >= Theme.row
            game: root.game
        }

        Item {
            id: picker

            x: area.width - width
            y: root.wide ? 0 : Math.min(lines.y - Theme.gap - area.pickerHeight, root.game.over ? area.height * 0.36 : area.height)
            width: area.pickerWidth
            height: root.asking ? area.height - y : area.pickerHeight

            StrikePicker {
                anchors.fill: parent
                visible: !root.asking
                game: root.game
            }

            PromptCard {
                anchors.fill: parent
                visible: root.game.prompt.active
                game: root.game
            }

            DicePadCard {
                anchors.fill: parent
                visible: root.game.pad.active
                game: root.game
            }

            ResultCard {
                anchors.fill: parent
                visible: root.game.over
                game: root.game
            }
        }

        Column {
            id: lines

            y: area.height - height
            width: area.otherWidth
            spacing: Theme.tight
            visible: !root.asking

            VolleyLines {
                objectName: "whiteVolley"
                width: lines.width
                rowHeight: area.lineHeight
                dice: root.game.dice
                player: root.game.white
            }

            VolleyLines {
                objectName: "blackVolley"
                width: lines.width
                rowHeight: area.lineHeight
                dice: root.game.dice
                player: root.game.black
            }
        }
    }

    ArmySheet {
        id: armies

        game: root.game
    }

    GameMenu {
        id: menu

        game: root.game
        onArmiesWanted: armies.open()
    }
}
