import QtQuick
import QtQuick.Layouts
import Hiki

// A line of a turn list; its properties are the roles of the model's EventRow.
Pressable {
    id: root

    required property int eventCount
    required property string number
    required property string art
    required property string victimArt
    required property string notation
    required property list<int> faces
    required property list<int> targets
    required property bool hit
    required property string odds
    required property string description
    readonly property bool missed: victimArt !== "" && !hit
    readonly property bool narrow: width < 310

    objectName: "event" + eventCount
    color: "transparent"
    text: description
    horizontalPadding: narrow ? Theme.tight : Theme.gap

    contentItem: RowLayout {
        spacing: root.narrow ? Theme.tight : Theme.gap

        FittedLabel {
            Layout.preferredWidth: root.narrow ? 28 : 36
            text: root.number
            size: Theme.smallText
            muted: true
            Accessible.ignored: true
        }

        PieceTile {
            visible: root.art !== "" && !root.narrow
            art: root.art
            size: 26
        }

        FittedLabel {
            Layout.fillWidth: true
            text: root.missed && !root.narrow ? qsTr("%1 miss").arg(root.notation) : root.notation
            muted: root.missed
            strong: root.hit
            Accessible.ignored: true
        }

        PieceTile {
            visible: root.victimArt !== "" && !root.narrow
            art: root.victimArt
            size: 26
            opacity: root.missed ? Theme.disabledOpacity : 1
        }

        RolledDice {
            visible: root.victimArt !== ""
            faces: root.faces
            targets: root.targets
            hit: root.hit
            size: root.narrow ? 16 : 20
        }
    }
}
