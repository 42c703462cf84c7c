import QtQuick
import QtQuick.Layouts
import Hiki

// Its properties are the roles of the model's ToolRow.
PieceButton {
    id: root

    required property int index
    required iconName
    required chosen
    required property int toPlace

    objectName: "tool " + label
    Layout.fillWidth: true
    Layout.preferredWidth: Theme.touch * Layout.columnSpan
    Layout.columnSpan: art === "" ? 2 : 1
    Layout.preferredHeight: art === "" ? Theme.touch : Theme.row
    Accessible.role: Accessible.RadioButton
    checkable: true

    Badge {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        visible: root.toPlace > 0
        text: root.toPlace
    }
}
