import QtQuick
import QtQuick.Layouts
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
        readonly property real pickerHeight: root.wide ? height : Math.max(252, Math.min(height * 0.4, 460))
        readonly property real otherHeight: root.wide ? height - Theme.gap : height - pickerHeight - 2 * Theme.gap

        anchors.fill: parent
        anchors.margins: root.margin
        anchors.topMargin: bar.height

        ResultStage {
            id: stage

            width: area.otherWidth
            height: Math.min(area.otherHeight * 0.53, area.otherHeight - 2 * Theme.touch - Theme.tight)
            game: root.game
        }

        Item {
            id: picker

            x: area.width - width
            y: root.wide ? 0 : stage.height + Theme.gap
            width: area.pickerWidth
            height: area.pickerHeight

            StrikePicker {
                anchors.fill: parent
                visible: !root.asking
                game: root.game
            }

            PromptCard {
                anchors.fill: parent
                visible: root.game.prompt.active
                prompt: root.game.prompt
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

        RowLayout {
            y: (root.wide ? stage.height : picker.y + picker.height) + Theme.gap
            width: area.otherWidth
            height: area.height - y
            spacing: Theme.gap
            enabled: !root.asking

            KeptVolley {
                objectName: "whiteVolley"
                game: root.game
                player: root.game.white
                strikes: root.game.dice.whiteVolley
            }

            KeptVolley {
                objectName: "blackVolley"
                game: root.game
                player: root.game.black
                strikes: root.game.dice.blackVolley
            }
        }
    }

    NamesSheet {
        id: names

        game: root.game
    }

    GameMenu {
        id: menu

        game: root.game
        onNamesWanted: names.open()
    }
}
