import QtQuick
import Hiki

Image {
    // A file's name in art/icons, or the resource path of a plugin's icon.
    property string name
    property color color: Theme.text
    property int size: Theme.icon

    width: size
    height: size
    sourceSize.width: size
    sourceSize.height: size
    source: name === "" || size < 1 ? "" : "image://icon/" + String(color).slice(1) + "/" + name
}
