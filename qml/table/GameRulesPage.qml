import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The rule sets of a game with no board. After its first strike, other rules mean another game.
RulesPage {
    id: root

    required property GameModel game
    readonly property NewGameForm form: App.rulesFormFor(game)
    property string startIds

    function goBack(): void {
        if (String(form.ruleIds) === startIds)
            Nav.back();
        else if (game.state.fresh)
            App.startWithRules(game, form);
        else
            question.open();
    }

    choice: form.rules
    Component.onCompleted: startIds = String(form.ruleIds)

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
