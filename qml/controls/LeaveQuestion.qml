import QtQuick
import Hiki

// Asks before a page with changes is left, or its window is closed.
Sheet {
    id: root

    required property bool changed
    property bool canKeep: true
    property string keepText: qsTr("Save")

    signal kept()

    function leave(): void {
        if (changed)
            open();
        else
            Nav.back();
    }

    title: qsTr("Keep the changes?")

    MenuRow {
        objectName: "keepChanges"
        visible: root.canKeep
        iconName: "check"
        text: root.keepText
        onPicked: root.kept()
    }

    MenuRow {
        objectName: "dropChanges"
        iconName: "trash"
        text: qsTr("Leave without them")
        onPicked: Nav.back()
    }

    Connections {
        function onClosing(): void {
            if (root.changed && !root.visible) {
                Nav.mayClose = false;
                root.open();
            }
        }

        target: Nav
    }
}
