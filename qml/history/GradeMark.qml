import QtQuick
import Hiki

// How bad a decision was, in the signs of chess.
Rectangle {
    id: root

    // From 0, which is fine and shows nothing, to 3.
    required property int grade

    visible: grade > 0
    implicitWidth: Theme.icon * Theme.textScale
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.grades[grade]

    Label {
        objectName: "sign"
        anchors.centerIn: parent
        text: ["", "?!", "?", "??"][root.grade]
        color: Theme.ink
        size: root.width * 0.56
        font.weight: Font.Black
        Accessible.name: ["", qsTr("Doubtful"), qsTr("Bad"), qsTr("Very bad")][root.grade]
    }
}
