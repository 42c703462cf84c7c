import QtQuick
import QtQuick.Layouts
import Hiki

// A way to make the strike that has been tapped in. It rolls.
Pressable {
    id: root

    required property string name
    required property string label
    required property list<int> targets
    required property string odds
    required property string description

    objectName: name
    color: Theme.accent
    padding: Theme.tight
    text: description

    contentItem: Item {
        ColumnLayout {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            spacing: 2

            Label {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(implicitHeight, root.height * 0.42)
                wrapMode: Text.WordWrap
                fontSizeMode: Text.Fit
                horizontalAlignment: Text.AlignHCenter
                text: root.label
                color: Theme.accentText
                size: root.height > 130 && root.width > 140 ? Theme.headingText : Theme.bodyText
                strong: true
                Accessible.ignored: true
            }

            NeedDice {
                Layout.alignment: Qt.AlignHCenter
                leftPadding: size / 2
                targets: root.targets
                size: Math.min((root.width - 2 * Theme.gap - Theme.tight) / 4, root.height / 4, 56)
                ink: Theme.accentText
            }

            FittedLabel {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: root.odds
                color: Theme.accentText
                size: root.height > 160 ? Theme.headingText : Theme.smallText
                Accessible.ignored: true
            }
        }
    }
}
