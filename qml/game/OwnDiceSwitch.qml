import QtQuick
import Hiki
import Hiki.Models

Pressable {
    id: root

    objectName: "realDice"
    implicitWidth: label.width + lever.width + 3 * Theme.tight
    color: "transparent"
    text: qsTr("Own dice")
    checkable: true
    ticked: App.settings.realDice
    Accessible.role: Accessible.CheckBox
    onTapped: App.settings.realDice = !ticked

    Label {
        id: label

        x: Theme.tight
        height: root.height
        horizontalAlignment: Text.AlignRight
        text: root.text.replace(" ", "\n")
        size: Theme.smallText
        lineHeight: 0.9
        Accessible.ignored: true
    }

    Switch {
        id: lever

        x: root.width - width - Theme.tight
        y: (root.height - height) / 2
        on: root.ticked
    }
}
