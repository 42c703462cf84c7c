import QtQuick
import Hiki

Image {
    // A file's name in art/icons, or the resource path of a plugin's icon.
    property string name
    property color color: Theme.text
    property int size: Theme.icon

    width: size
    height: size
    sourceSize.width: Math.max(1, size)
    source: name === "" ? "" : "image://icon/" + Theme.hex(color) + "/" + name
}
