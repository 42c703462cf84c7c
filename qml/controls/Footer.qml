import QtQuick
import QtQuick.Layouts
import Hiki

// A page's main buttons, which never scroll away, and why they did not work.
Column {
    id: root

    property string problem
    // What the rest of the page must leave free.
    readonly property int room: visible ? height + Theme.margin : 0
    default property alias buttons: row.data

    x: (parent.width - width) / 2
    y: parent.height - height - Theme.gap
    width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
    spacing: Theme.gap

    Notice {
        width: root.width
        text: root.problem
    }
    RowLayout {
        id: row

        width: root.width
        spacing: Theme.gap
    }
}
