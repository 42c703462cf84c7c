pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A chip for each ChoiceRow.
Flow {
    id: root

    required property RowModel rows

    signal picked(key: string)

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.touch
    spacing: Theme.tight

    Each {
        model: root.rows

        Chip {
            required property string key
            required property string label
            required iconName
            required chosen

            objectName: (root.objectName + " " + key).trim()
            width: Math.min(implicitWidth, root.width)
            text: label
            onTapped: root.picked(key)
        }
    }
}
