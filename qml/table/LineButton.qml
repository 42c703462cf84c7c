import QtQuick
import Hiki

// Its properties are the roles of the model's LineRow. One that Again leaves out has no ground.
Pressable {
    id: root

    required property int index
    required property string key
    required property string art
    required property string victimArt
    required property string to
    required property string kindIcon
    required property list<string> conditionIcons
    required property string description
    required property int count
    required property bool doubtful
    required property bool waiting
    readonly property int unit: Math.min((width - Theme.gap) / 2.6, height * 0.55)

    objectName: (waiting ? "rest " : "repeat ") + key
    color: waiting || doubtful ? "transparent" : Theme.raised
    text: count > 1 ? count + " × " + description : description

    Rectangle {
        anchors.fill: parent
        visible: root.waiting || root.doubtful
        radius: root.radius
        color: "transparent"
        border.color: Theme.outline
    }

    Duel {
        id: duel

        anchors.horizontalCenter: parent.horizontalCenter
        y: (root.height - height - facts.height) / 2
        art: root.art
        victimArt: root.victimArt
        kindIcon: root.kindIcon
        size: root.unit
    }

    Row {
        id: facts

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: duel.bottom

        FittedLabel {
            width: Math.min(implicitWidth, root.width - (condition.visible ? condition.width : 0))
            minimumPixelSize: 7
            text: ((root.to === "1" ? "" : root.to) + (root.count > 1 ? " ×" + root.count : "") + (root.doubtful ? " ?" : "")).trim()
            visible: text !== ""
            size: Math.max(Theme.smallText, root.unit * 0.52)
            strong: true
            Accessible.ignored: true
        }

        Icon {
            id: condition

            anchors.verticalCenter: parent.verticalCenter
            visible: name !== ""
            name: root.conditionIcons[0] ?? ""
            color: Theme.accent
            size: Math.max(11, root.unit * 0.52)
        }
    }
}
