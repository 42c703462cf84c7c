import QtQuick
import QtQuick.Layouts
import Hiki

// Back, a title, and its children as buttons at the end.
RowLayout {
    id: root

    property string title

    signal backTapped()

    spacing: 0

    IconButton {
        objectName: "back"
        iconName: "back"
        text: qsTr("Back")
        onTapped: root.backTapped()
    }

    Item {
        id: room

        Layout.fillWidth: true
        Layout.preferredHeight: Theme.touch

        FittedLabel {
            anchors.fill: parent
            anchors.leftMargin: Theme.tight
            // The buttons come first on a narrow screen.
            visible: room.width > Theme.touch * 2.5
            text: root.title
            size: Theme.headingText
            strong: true
            Accessible.role: Accessible.Heading
        }
    }
}
