import QtQuick
import QtQuick.Layouts
import Hiki

// A grid to put in a layout; ColumnBox says why it is wrapped.
Item {
    property alias columns: grid.columns
    property alias columnSpacing: grid.columnSpacing
    property alias rowSpacing: grid.rowSpacing
    default property alias items: grid.data

    Layout.fillWidth: true
    implicitHeight: grid.implicitHeight

    GridLayout {
        id: grid

        width: parent.width
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
    }
}
