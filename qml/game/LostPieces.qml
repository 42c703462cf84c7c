pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// They close ranks as the room runs out.
Rectangle {
    id: root

    required property list<string> pieces
    required property int size
    required property real room
    readonly property real step: Math.min(size * 0.7, (room - size) / Math.max(1, pieces.length - 1))

    visible: pieces.length > 0 && step >= 3
    width: size + step * (pieces.length - 1)
    height: size
    radius: size / 5
    color: pieces[0]?.startsWith("white") ? Theme.darkSquare : Theme.lightSquare
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("%n piece(s) lost", "", pieces.length)

    Each {
        model: root.pieces.length

        PieceImage {
            required property int index

            x: index * root.step
            art: root.pieces[index] ?? ""
            size: root.size
        }
    }
}
