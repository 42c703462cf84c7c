import QtQuick
import Hiki

// A striker and its victim.
Row {
    id: root

    required property string art
    required property string victimArt
    // The icon of a plugin's kind of strike, or empty.
    property string kindIcon
    property int size: Theme.smallPiece
    property color ink: Theme.muted

    spacing: 2

    PieceTile {
        art: root.art
        size: root.size
    }

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        visible: root.victimArt !== ""
        name: root.kindIcon === "" ? "strike-arrow" : root.kindIcon
        color: root.kindIcon === "" ? root.ink : Theme.accent
        size: root.size * 0.55
    }

    PieceTile {
        visible: root.victimArt !== ""
        art: root.victimArt
        size: root.size
    }
}
