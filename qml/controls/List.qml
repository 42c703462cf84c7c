import QtQuick
import QtQuick.Templates as T
import Hiki

ListView {
    readonly property Item focused: Window.activeFocusItem

    clip: true
    spacing: Theme.tight
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    // Qt 6.4 loses count of a row that it is making ahead if the model is emptied meanwhile.
    cacheBuffer: 0
    T.ScrollIndicator.vertical: ScrollMark {}

    // Tab walks through the rows, so the one with the focus is brought into view.
    onFocusedChanged: {
        let row = focused;
        while (row && row.parent !== contentItem)
            row = row.parent;
        if (row)
            positionViewAtIndex(indexAt(row.x + 1, row.y + 1), ListView.Contain);
    }
}
