import QtQuick
import Hiki

// A piece off the board, on a square of its own, so that black ones show on a dark ground.
Rectangle {
    id: root

    required property string art
    property int size: Theme.smallPiece

    implicitWidth: size
    implicitHeight: size
    radius: size / 5
    color: art.startsWith("white") ? Theme.darkSquare : Theme.lightSquare

    PieceImage {
        anchors.centerIn: parent
        art: root.art
        size: root.size * 0.94
    }
}
