import QtQuick
import QtQuick.Layouts
import Hiki

RowLayout {
    id: root

    required property string label
    required property int value
    required property int least
    required property int most

    signal edited(value: int)

    // Large numbers move in fives.
    function stepAt(number: int): int {
        return number >= 20 ? 5 : 1;
    }

    spacing: Theme.tight

    Label {
        Layout.fillWidth: true
        text: root.label
    }

    IconButton {
        iconName: "minus"
        color: Theme.raised
        text: qsTr("Less: %1").arg(root.label)
        enabled: root.value > root.least
        autoRepeat: true
        onTapped: root.edited(Math.max(root.least, root.value - root.stepAt(root.value - 1)))
    }

    Label {
        Layout.preferredWidth: Theme.touch
        horizontalAlignment: Text.AlignHCenter
        text: root.value
        size: Theme.headingText
        strong: true
    }

    IconButton {
        iconName: "plus"
        color: Theme.raised
        text: qsTr("More: %1").arg(root.label)
        enabled: root.value < root.most
        autoRepeat: true
        onTapped: root.edited(Math.min(root.most, root.value + root.stepAt(root.value)))
    }
}
