import Hiki
import Hiki.Models

// Rule sets to switch on and off.
TitledPage {
    id: root

    required property RuleSetChoice choice

    title: qsTr("Rule sets")

    buttons: Button {
        objectName: "done"
        primary: true
        text: qsTr("Done")
        onTapped: root.goBack()
    }

    ScrollColumn {
        anchors.fill: parent

        RuleSetCards {
            choice: root.choice
        }
    }
}
