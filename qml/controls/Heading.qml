import QtQuick
import QtQuick.Layouts
import Hiki

Label {
    Layout.fillWidth: true
    Layout.topMargin: Theme.gap
    size: Theme.smallText
    muted: true
    strong: true
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.8
    Accessible.role: Accessible.Heading
}
