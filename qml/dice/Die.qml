import QtQuick
import Hiki

// One picture, since lists hold hundreds of dice.
Image {
    required property int face
    property int size: Theme.smallDie
    property color pipColor: Theme.ink

    width: size
    height: size
    sourceSize.width: Math.max(1, size)
    source: `image://die/${Theme.hex(Theme.ivory)}/${Theme.hex(Theme.dieEdge)}/${Theme.hex(pipColor)}/${face}`
    antialiasing: true
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Die showing %1").arg(face)
}
