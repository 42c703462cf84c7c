import QtQuick
import QtQuick.Layouts
import Hiki

// Its properties are the roles of the model's ToolRow.
Button {
    id: root

    required property int index
    required property string label
    required property string art
    required iconName
    required chosen
    required property int toPlace

    objectName: "tool " + label
    Layout.fillWidth: true
    Layout.preferredWidth: Theme.touch * Layout.columnSpan
    Layout.columnSpan: art === "" ? 2 : 1
    Layout.preferredHeight: art === "" ? Theme.touch : Theme.row
    horizontalPadding: Theme.tight
    text: art === "" ? label : ""
    Accessible.name: label
    Accessible.role: Accessible.RadioButton
    checkable: true

    PieceTile {
        anchors.centerIn: parent
        visible: root.art !== ""
        art: root.art
        size: Theme.touch - Theme.gap
    }

    CountBadge {
        anchors.bottom: parent.bottom
        visible: root.toPlace > 0
        text: root.toPlace
    }
}
