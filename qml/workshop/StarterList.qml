pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Sentences or whole rules to pick from.
ColumnBox {
    id: root

    // Of RuleSetRow.
    required property RowModel starters

    signal picked(index: int)

    Each {
        model: root.starters

        ListRow {
            required property int index
            required property string name
            required property string rule
            required iconName

            objectName: root.objectName + index
            text: name
            detail: rule
            onTapped: root.picked(index)
        }
    }
}
