import QtQuick
import Hiki

// How bad a decision was, in the signs of chess.
Badge {
    // From 0, which is fine and shows nothing, to 3.
    required property int grade

    visible: grade > 0
    implicitWidth: Theme.icon * Theme.textScale
    implicitHeight: implicitWidth
    color: Theme.grades[grade]
    text: ["", "?!", "?", "??"][grade]
    ink: Theme.ink
    size: width * 0.56
    Accessible.role: Accessible.StaticText
    Accessible.name: ["", qsTr("Doubtful"), qsTr("Bad"), qsTr("Very bad")][grade]
}
