import QtQuick

Image {
    // Such as "white-pawn".
    required property string art
    required property int size

    width: size
    height: size
    sourceSize.width: Math.max(1, size)
    source: art === "" || size < 1 ? "" : "image://piece/" + art
}
