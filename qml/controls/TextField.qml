import QtQuick
import QtQuick.Templates as T
import Hiki

T.TextField {
    id: control

    implicitWidth: Theme.touch * 3
    implicitHeight: Theme.touch
    leftPadding: Theme.margin - Theme.tight
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodyText
    Accessible.name: placeholderText

    background: Card {
        border.width: control.activeFocus ? 2 : Theme.hairline
        border.color: control.activeFocus ? Theme.accent : Theme.outline

        FittedLabel {
            anchors.fill: parent
            anchors.leftMargin: control.leftPadding
            anchors.rightMargin: control.rightPadding
            visible: control.displayText === ""
            text: control.placeholderText
            muted: true
            Accessible.ignored: true
        }
    }
}
