import QtQuick
import Hiki

// A strike that missed: a tap rolls it again, and the cross removes it.
Item {
    id: root

    required property string name
    required property string pieces
    required property string way
    required property string note
    required property string description

    signal rolled()
    signal removed()

    implicitHeight: words.implicitHeight

    Pressable {
        id: words

        objectName: "listed " + root.name
        width: root.width - cross.width
        height: root.height
        padding: Theme.tight
        leftPadding: Theme.gap
        rightPadding: 0
        radius: Theme.gap
        color: root.note === "" ? Theme.raised : "transparent"
        text: qsTr("Roll only this: %1").arg(root.description)
        onTapped: root.rolled()

        // One that the button leaves out can still be tapped.
        Rectangle {
            anchors.fill: parent
            visible: root.note !== ""
            radius: words.radius
            color: "transparent"
            border.color: Theme.outline
        }

        contentItem: Column {
            Label {
                width: parent.width
                text: root.pieces
                size: root.width > 260 ? Theme.headingText : Theme.smallText
                muted: root.note !== ""
                strong: true
                Accessible.ignored: true
            }

            Label {
                width: parent.width
                text: root.way
                size: Theme.smallText
                muted: true
                Accessible.ignored: true
            }

            Label {
                objectName: "note"
                width: parent.width
                visible: text !== ""
                text: root.note
                size: Theme.smallText
                color: Theme.accent
                Accessible.ignored: true
            }
        }
    }

    IconButton {
        id: cross

        objectName: "remove " + root.name
        x: root.width - width
        y: (root.height - height) / 2
        iconName: "close"
        ink: Theme.muted
        text: qsTr("Remove: %1").arg(root.description)
        onTapped: root.removed()
    }
}
