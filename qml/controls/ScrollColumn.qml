import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki

// A centred column that scrolls when it must, and follows the keyboard's focus.
Flickable {
    id: root

    property int widest: Theme.readingWidth
    property int margin: Theme.margin
    property bool centred: false
    property alias spacing: column.spacing
    default property alias items: column.data
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = item.mapToItem(contentItem, 0, 0).y;
        contentY = Math.min(Math.max(contentY, top + item.height + margin - height), Math.max(0, top - margin));
    }

    function scrollBy(distance: real): void {
        contentY = Math.max(0, Math.min(contentY + distance, contentHeight - height));
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * margin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    interactive: contentHeight > height
    onFocusedChanged: reveal(focused)
    Keys.onUpPressed: scrollBy(-Theme.row)
    Keys.onDownPressed: scrollBy(Theme.row)
    T.ScrollIndicator.vertical: ScrollMark {}

    ColumnLayout {
        id: column

        x: (root.width - width) / 2
        y: root.margin + (root.centred ? Math.max(0, root.height - root.contentHeight) / 2 : 0)
        width: Math.min(root.width - 2 * root.margin, root.widest)
        spacing: Theme.gap
    }
}
