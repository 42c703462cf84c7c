pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// A card for each rule set that was found, and a switch for each group of them.
ColumnBox {
    id: root

    required property RuleSetChoice choice

    Each {
        model: root.choice.groups

        Toggle {
            required property string key
            required property string name
            required chosen

            objectName: "group " + key
            text: name
            value: chosen
            onTapped: root.choice.toggleGroup(key)
        }
    }

    Each {
        model: root.choice.cards

        ListRow {
            id: card

            required property string key
            required property string name
            required property string rule
            required chosen
            required iconName

            objectName: "ruleSet " + key
            text: name
            detail: rule
            Accessible.role: Accessible.CheckBox
            checkable: true
            onTapped: root.choice.toggle(key)

            Icon {
                name: card.chosen ? "check" : "plus"
                color: card.chosen ? Theme.accent : Theme.muted
            }
        }
    }

    Paragraph {
        visible: root.choice.cards.count === 0
        text: qsTr("No rule sets were found, so games follow the base rules.")
        muted: true
    }

    Notice {
        text: root.choice.problem
    }
}
