import QtQuick
import QtQuick.Layouts
import Hiki

RowLayout {
    id: root

    required property string art
    required property string placeholder
    required property string name

    signal edited(name: string)
    signal accepted()

    function edit(): void {
        field.forceActiveFocus();
    }

    spacing: Theme.gap

    PieceTile {
        art: root.art
        size: Theme.touch
    }

    TextField {
        id: field

        objectName: "field"
        Layout.fillWidth: true
        text: root.name
        placeholderText: root.placeholder
        maximumLength: 40
        inputMethodHints: Qt.ImhNoPredictiveText
        onTextEdited: root.edited(text)
        onAccepted: {
            focus = false;
            root.accepted();
        }
    }
}
