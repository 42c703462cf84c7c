pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// For a row of buttons: what a pawn becomes, or what a striker does after its hit.
Each {
    id: root

    required property BoardInput input

    model: input.options

    CardButton {
        id: option

        required property int index
        required property string label
        required property string art
        required property bool allowed

        objectName: "option" + index
        Layout.preferredHeight: Theme.row
        visible: root.input.state.choosing
        horizontalPadding: Theme.tight
        enabled: allowed
        text: art === "" ? label : ""
        Accessible.name: label
        onTapped: root.input.choose(index)

        PieceTile {
            anchors.centerIn: parent
            visible: option.art !== ""
            art: option.art
            size: Math.min(option.width, option.height) - Theme.tight
        }
    }
}
