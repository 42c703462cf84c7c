import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// A panel over the page. On a phone it rises from the edge that its reader holds.
T.Popup {
    id: root

    property string title
    // Turned towards a player across the table.
    property bool upsideDown: false
    property bool closesOnTapOutside: true
    property bool temporary: false
    readonly property size room: Qt.size(parent?.width ?? 0, parent?.height ?? 0)
    readonly property bool atEdge: room.width < Theme.sheetWidth + 2 * Theme.touch
    property real sunk
    default property alias items: panel.items

    parent: Nav.stage
    x: (room.width - width) / 2
    y: !atEdge ? (room.height - height) / 2 : upsideDown ? -sunk : room.height - height + sunk
    width: atEdge ? room.width : Theme.sheetWidth
    height: Math.min(panel.implicitHeight, room.height - 2 * Theme.gap)
    // Its outer corners lie beyond the edge.
    topInset: atEdge && upsideDown ? -Theme.radius : 0
    bottomInset: atEdge && !upsideDown ? -Theme.radius : 0
    modal: true
    focus: true
    // Qt 6.4 takes the press of a double tap on a field for one outside, but not its release.
    closePolicy: T.Popup.CloseOnEscape | (closesOnTapOutside && !App.taps.doubled ? T.Popup.CloseOnReleaseOutside : T.Popup.NoAutoClose)
    onClosed: {
        if (temporary)
            destroy();
    }

    NumberAnimation on sunk {
        running: root.visible && duration > 0
        from: Theme.margin
        to: 0
        duration: Theme.fade
        easing.type: Easing.OutCubic
        alwaysRunToEnd: true
    }

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Card {
        color: Theme.ground
        border.color: Theme.outline
    }

    SheetPanel {
        id: panel

        anchors.fill: parent
        rotation: root.upsideDown ? 180 : 0
        title: root.title
        onCloseWanted: root.close()
    }
}
