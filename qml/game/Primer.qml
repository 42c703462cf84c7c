pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What to know before the first move: how a turn goes, and the rule sets that are on.
ScrollColumn {
    id: root

    required property RowModel ruleSets
    readonly property bool large: height > 420

    component Point: Label {
        id: point

        required property string iconName

        Layout.fillWidth: true
        Layout.minimumHeight: Math.max(implicitHeight, Theme.icon)
        leftPadding: Theme.icon + Theme.margin - Theme.tight
        size: root.large ? Theme.bodyText : Theme.smallText
        muted: true

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: point.iconName
            color: Theme.accent
        }
    }

    margin: 0
    centred: true
    spacing: large ? Theme.margin : Theme.gap

    Point {
        iconName: "board"
        text: qsTr("Move as in chess. A move never captures.")
    }

    Point {
        iconName: "target"
        text: qsTr("Or strike: a ring marks each victim, and the dice decide.")
    }

    Point {
        iconName: "crown"
        text: qsTr("Hit the king to win.")
    }

    Each {
        model: root.ruleSets

        Point {
            required property string name
            required property string rule

            text: name + ". " + rule
            muted: false
        }
    }
}
