pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// The last turn in one line.
List {
    id: root

    required property RowModel rows
    property bool againstTray: false

    implicitHeight: Theme.smallDie + Theme.tight
    orientation: ListView.Horizontal
    spacing: Theme.margin
    model: rows
    onContentWidthChanged: positionViewAtEnd()
    onWidthChanged: positionViewAtEnd()

    delegate: Row {
        id: event

        required property string art
        required property string victimArt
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
            color: root.againstTray ? Theme.ivory : Theme.muted
            Accessible.ignored: true
        }

        RolledDice {
            anchors.verticalCenter: parent.verticalCenter
            visible: event.victimArt !== ""
            faces: event.faces
            targets: event.targets
            hit: event.hit
            size: 20
            againstTray: root.againstTray
        }
    }
}
