import QtQuick
import QtQuick.Layouts
import Hiki

// A column to put in a layout. Qt 6.4 leaves a layout stale when it lies directly in another and
// its text wraps anew, so an item stands between the two.
Item {
    property alias spacing: column.spacing
    default property alias items: column.data

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column

        width: parent.width
        spacing: Theme.gap
    }
}
