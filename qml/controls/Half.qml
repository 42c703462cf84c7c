import QtQuick
import QtQuick.Layouts
import Hiki

// One of two columns of a GridBox that are equally wide, and begin at its top.
ColumnBox {
    Layout.preferredWidth: Theme.touch
    Layout.alignment: Qt.AlignTop
}
