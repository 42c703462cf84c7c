import QtQuick
import QtQuick.Layouts
import Hiki

// Both sides' winning chances.
Rectangle {
    id: root

    required property real whiteChance
    readonly property int points: Math.round(100 * whiteChance)

    component Share: Label {
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.smallText
        strong: true
    }

    Layout.fillWidth: true
    implicitHeight: white.implicitHeight + 2 * Theme.gap
    color: "transparent"

    Share {
        id: white

        objectName: "whiteChance"
        text: qsTr("White %1 %").arg(root.points)
    }

    Rectangle {
        x: white.width + Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: black.x - x - Theme.gap
        height: Theme.margin
        radius: Theme.tight
        color: Theme.blackSide
        border.color: Theme.outline

        Rectangle {
            width: parent.width * root.whiteChance
            height: parent.height
            radius: parent.radius
            color: Theme.whiteSide
            border.color: Theme.outline

            Behavior on width {
                NumberAnimation {
                    duration: Theme.slide
                }
            }
        }
    }

    Share {
        id: black

        x: root.width - width
        text: qsTr("Black %1 %").arg(100 - root.points)
    }
}
