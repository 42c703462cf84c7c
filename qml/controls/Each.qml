import QtQuick
import QtQuick.Layouts

// Use it in place of Repeater. Qt 6.4's layouts keep pointers to removed items until their next
// frame, and crash if they are resized once those are gone.
Repeater {
    onItemRemoved: (index, item) => {
        if (parent instanceof ColumnLayout || parent instanceof RowLayout || parent instanceof GridLayout) {
            item.parent = null;
            parent.ensurePolished();
        }
    }
}
