import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The rule sets of a game with no board. After its first strike, other rules mean another game.
TitledPage {
    id: root

    required property GameModel game
    readonly property NewGameForm form: App.rulesFormFor(game)

    title: qsTr("Rule sets")

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.height + Theme.margin

        RuleSetCards {
            choice: root.form.rules
        }
    }

    Button {
        id: footer

        objectName: "start"
        x: (parent.width - width) / 2
        y: parent.height - height - Theme.gap
        width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
        height: Theme.row
        primary: true
        text: qsTr("Play with these rules")
        onTapped: root.game.state.fresh ? App.startWithRules(root.game, root.form) : question.open()
    }

    Sheet {
        id: question

        title: qsTr("Start a new game?")

        Paragraph {
            text: qsTr("The rules of a game cannot change after its first strike. This game is kept, and the new one has the same players.")
        }

        RowLayout {
            CardButton {
                objectName: "keepGame"
                text: qsTr("Back to the game")
                onTapped: {
                    question.close();
                    Nav.back();
                }
            }

            CardButton {
                objectName: "newGame"
                primary: true
                text: qsTr("New game")
                onTapped: {
                    question.close();
                    App.startWithRules(root.game, root.form);
                }
            }
        }
    }
}
