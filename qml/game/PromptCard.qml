pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ConsoleCard {
    id: root

    required property GameModel game
    readonly property PromptModel prompt: game.prompt

    border.width: 2
    border.color: Theme.accent
    Accessible.role: Accessible.Dialog
    Accessible.name: prompt.state.title

    buttons: [
        OptionButtons {
            input: root.game.board
        },
        Each {
            model: root.prompt.answers

            CardButton {
                required property int index
                required property string label
                required property bool suggested

                objectName: "answer" + index
                Layout.preferredHeight: root.height > 190 ? Theme.row + Theme.gap : Theme.touch
                horizontalPadding: Theme.tight
                primary: suggested
                text: label
                onTapped: root.prompt.answer(index)
            }
        }
    ]

    RolledDice {
        id: dice

        objectName: "promptDice"
        Layout.alignment: Qt.AlignHCenter
        visible: root.prompt.state.followsRoll
        faces: visible ? root.game.roll.state.faces : []
        targets: root.game.roll.state.targets
        hit: true
        size: Math.min(Theme.row, root.height / 7)
    }

    Paragraph {
        objectName: "promptTitle"
        horizontalAlignment: Text.AlignHCenter
        text: root.prompt.state.title
        // As large as the card allows: an instruction is read from across the table.
        size: Math.max(Theme.smallText, Math.min(Theme.titleText * 1.2, Math.sqrt(root.width * Math.max(0, root.height - 100 - (dice.visible ? dice.size : 0)) / Math.max(text.length + root.prompt.state.text.length / 2, 40)) * 0.85))
        lineHeight: 1
        strong: true
    }

    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: root.prompt.state.text
        size: root.height > 190 ? Theme.bodyText : Theme.smallText
        muted: true
    }
}
