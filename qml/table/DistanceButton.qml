import QtQuick
import QtQuick.Layouts
import Hiki

Pressable {
    id: root

    required property int distance
    required property string label
    required property bool possible
    required property list<int> targets
    required property string odds
    required property string description
    readonly property color ink: possible ? Theme.accentText : Theme.text

    objectName: "distance" + distance
    enabled: possible
    color: possible ? Theme.accent : Theme.raised
    padding: Theme.tight
    text: description

    contentItem: Item {
        ColumnLayout {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            spacing: 2

            FittedLabel {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: root.label
                color: root.ink
                size: root.height > 130 && root.width > 140 ? Theme.headingText : Theme.bodyText
                strong: true
                Accessible.ignored: true
            }

            NeedDice {
                Layout.alignment: Qt.AlignHCenter
                leftPadding: size / 2
                targets: root.targets
                size: Math.min((root.width - 2 * Theme.gap - Theme.tight) / 4, root.height / 3.6, 56)
                ink: root.ink
            }

            FittedLabel {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: root.odds
                color: root.ink
                size: root.height > 160 ? Theme.headingText : Theme.smallText
                Accessible.ignored: true
            }
        }
    }
}
