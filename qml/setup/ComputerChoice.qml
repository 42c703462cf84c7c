import QtQuick
import Hiki
import Hiki.Models

ColumnBox {
    id: root

    required property NewGameForm form

    NameField {
        art: root.form.soloPlaysWhite ? "white-king" : "black-king"
        placeholder: root.form.whiteName.trim() || qsTr("Your name")
        name: root.form.soloName
        onEdited: name => root.form.soloName = name
    }

    Segmented {
        objectName: "colour"
        options: [qsTr("I play White"), qsTr("Random"), qsTr("I play Black")]
        current: root.form.soloDrawsLots ? 1 : root.form.soloPlaysWhite ? 0 : 2
        onPicked: index => {
            root.form.soloDrawsLots = index === 1;
            root.form.soloPlaysWhite = index !== 2;
        }
    }

    Caption {
        text: qsTr("Level: %1").arg(root.form.levelName)
    }

    Segmented {
        objectName: "level"
        options: ["1", "2", "3", "4", "5"]
        current: root.form.level - 1
        onPicked: index => root.form.level = index + 1
    }

    Toggle {
        objectName: "computerAtTheTable"
        iconName: "table"
        text: qsTr("Also in Follow the board")
        detail: qsTr("You move the computer's pieces for it")
        value: root.form.againstComputer
        onTapped: root.form.againstComputer = !value
    }
}
