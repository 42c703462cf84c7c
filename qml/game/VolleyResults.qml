import QtQuick
import Hiki
import Hiki.Models

// The rolls of a volley in one line, on the tray.
List {
    id: root

    required property RowModel rows

    implicitHeight: Theme.smallDie + Theme.tight
    orientation: ListView.Horizontal
    spacing: Theme.margin
    model: rows
    onContentWidthChanged: positionViewAtEnd()
    onWidthChanged: positionViewAtEnd()

    delegate: Row {
        id: event

        required property string notation
        required property list<int> faces
        required property list<int> targets
        required property bool hit
        required property string description

        height: ListView.view.height
        spacing: Theme.tight
        leftPadding: Theme.tight
        Accessible.role: Accessible.StaticText
        Accessible.name: description

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: event.notation
            size: Theme.smallText
            color: Theme.ivory
            Accessible.ignored: true
        }

        RolledDice {
            anchors.verticalCenter: parent.verticalCenter
            faces: event.faces
            targets: event.targets
            hit: event.hit
            size: 20
            againstTray: true
        }
    }
}
