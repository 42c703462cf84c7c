import QtQuick
import Hiki

// It shows the piece, or with no `art`, the label.
Button {
    id: root

    required property string label
    required property string art

    horizontalPadding: Theme.tight
    text: art === "" ? label : ""
    Accessible.name: label

    PieceTile {
        anchors.centerIn: parent
        visible: root.art !== ""
        art: root.art
        size: Math.min(root.width, root.height) - Theme.gap
    }
}
