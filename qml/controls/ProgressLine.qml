import QtQuick
import QtQuick.Layouts
import Hiki

Rectangle {
    id: root

    // From 0 to 1.
    required property real progress

    Layout.fillWidth: true
    implicitHeight: Theme.gap
    radius: height / 2
    color: Theme.raised
    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("%1 % done").arg(Math.round(progress * 100))

    Rectangle {
        width: Math.max(height, root.width * Math.min(1, root.progress))
        height: root.height
        radius: root.radius
        color: Theme.accent
    }
}
