pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// A card for each rule set that was found, and a switch for each group of them.
ColumnBox {
    id: root

    required property RuleSetChoice choice

    function openWorkshop(houseRule: string): void {
        Nav.open("workshop/WorkshopPage", {
            choice: choice,
            houseRule: houseRule
        });
    }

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

        RuleSetCard {
            onToggled: root.choice.toggle(key)
            onOpened: root.openWorkshop(houseRule)
        }
    }

    CardButton {
        objectName: "invent"
        iconName: "hint"
        text: qsTr("Invent a house rule")
        onTapped: root.openWorkshop("")
    }
}
