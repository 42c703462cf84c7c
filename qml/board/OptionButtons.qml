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

    PieceButton {
        required property int index
        required property bool allowed

        objectName: "option" + index
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.row
        visible: root.input.state.choosing
        enabled: allowed
        onTapped: root.input.choose(index)
    }
}
