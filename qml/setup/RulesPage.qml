import Hiki
import Hiki.Models

// Rule sets to switch on and off. Each change counts at once.
TitledPage {
    id: root

    required property RuleSetChoice choice

    title: qsTr("Rule sets")

    buttons: Button {
        objectName: "done"
        primary: true
        text: qsTr("Done")
        onTapped: Nav.back()
    }

    ScrollColumn {
        anchors.fill: parent

        RuleSetCards {
            choice: root.choice
        }
    }
}
