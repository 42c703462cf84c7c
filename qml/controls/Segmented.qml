pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki

// One choice of a few.
RowLayout {
    id: root

    required property list<string> options
    required property int current

    signal picked(index: int)

    spacing: Theme.tight
    Layout.fillWidth: true

    Each {
        model: root.options.length

        Button {
            required property int index

            Layout.fillWidth: true
            Layout.preferredWidth: Theme.touch
            horizontalPadding: Theme.tight
            text: root.options[index] ?? ""
            chosen: index === root.current
            Accessible.role: Accessible.RadioButton
            checkable: true
            onTapped: root.picked(index)
        }
    }
}
