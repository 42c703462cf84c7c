import QtQuick
import Hiki

// A small still picture of a position, cheap enough for long lists.
Image {
    // The first field of a position.
    required property string placement
    required property int size

    width: size
    height: size
    sourceSize.width: Math.max(1, size)
    source: placement === "" || size < 8 ? "" : "image://board/" + Theme.hex(Theme.darkSquare) + "/" + Theme.hex(Theme.lightSquare) + "/" + placement
}
