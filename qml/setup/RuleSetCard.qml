import QtQuick
import QtQuick.Layouts
import Hiki

// Its properties are the roles of the model's RuleSetRow.
ColumnBox {
    id: root

    required property string key
    required property string name
    required property string rule
    required property string iconName
    required property bool chosen
    required property string houseRule
    required property string problem

    signal toggled()
    signal opened()

    RowLayout {
        spacing: Theme.tight

        ListRow {
            objectName: "ruleSet " + root.key
            iconName: root.iconName
            text: root.name
            detail: root.rule
            chosen: root.chosen
            Accessible.role: Accessible.CheckBox
            checkable: true
            onTapped: root.toggled()

            Icon {
                name: root.chosen ? "check" : "plus"
                color: root.chosen ? Theme.accent : Theme.muted
            }
        }

        IconButton {
            objectName: "edit " + root.key
            Layout.fillHeight: true
            visible: root.houseRule !== ""
            color: Theme.surface
            iconName: "edit"
            text: qsTr("Open in the workshop: %1").arg(root.name)
            onTapped: root.opened()
        }
    }

    Notice {
        text: root.problem
    }
}
