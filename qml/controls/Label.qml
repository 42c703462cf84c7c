import QtQuick
import Hiki

// All text goes through here, so what users type is never read as markup.
Text {
    property int size: Theme.bodyText
    property bool muted: false
    property bool strong: false

    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    verticalAlignment: Text.AlignVCenter
    color: muted ? Theme.muted : Theme.text
    font.family: Theme.fontFamily
    font.pixelSize: size
    font.weight: strong ? Font.DemiBold : Font.Normal
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
