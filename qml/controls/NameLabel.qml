import QtQuick
import QtQuick.Layouts

// A name may be of any length, so it is cut short.
Label {
    objectName: "userText"
    Layout.fillWidth: true
    wrapMode: Text.NoWrap
    elide: Text.ElideRight
    strong: true
}
