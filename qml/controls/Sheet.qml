import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// A panel over the page, with a title and a column that scrolls.
T.Popup {
    id: root

    property string title
    // Turned towards a player across the table.
    property bool upsideDown: false
    property bool closesOnTapOutside: true
    property bool temporary: false
    default property alias items: column.items

    parent: Nav.stage
    anchors.centerIn: parent
    width: Math.min(Theme.sheetWidth, (parent?.width ?? 0) - 2 * Theme.gap)
    height: Math.min(panel.implicitHeight, (parent?.height ?? 0) - 2 * Theme.gap)
    modal: true
    focus: true
    // Qt 6.4 takes the press of a double tap on a field for one outside, but not its release.
    closePolicy: T.Popup.CloseOnEscape | (closesOnTapOutside && !App.taps.doubled ? T.Popup.CloseOnReleaseOutside : T.Popup.NoAutoClose)
    onClosed: {
        if (temporary)
            destroy();
    }

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Card {
        color: Theme.ground
        border.color: Theme.outline
    }

    ColumnLayout {
        id: panel

        anchors.fill: parent
        rotation: root.upsideDown ? 180 : 0
        spacing: 0
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        RowLayout {
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.tight
            Layout.topMargin: Theme.tight

            FittedLabel {
                Layout.fillWidth: true
                text: root.title
                size: Theme.headingText
                strong: true
            }

            IconButton {
                objectName: "close"
                iconName: "close"
                text: qsTr("Close")
                onTapped: root.close()
            }
        }

        ScrollColumn {
            id: column

            Layout.fillWidth: true
            Layout.fillHeight: true
            margin: Theme.gap + Theme.tight
        }
    }
}
