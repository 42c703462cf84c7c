pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki

// One striker against each victim.
RowLayout {
    id: root

    required property string art
    required property list<int> needs
    required property list<int> usualNeeds
    required property list<string> odds
    required property list<string> descriptions
    required property int pieceSize

    function markOf(need: int): string {
        return need === 0 ? "–" : need < 6 ? need + "+" : "6";
    }

    Layout.topMargin: -Theme.gap + 2
    spacing: 2

    PieceTile {
        art: root.art
        size: root.pieceSize
    }

    Each {
        model: 6

        Card {
            id: cell

            required property int index
            readonly property int need: root.needs[index] ?? 0
            readonly property int usualNeed: root.usualNeeds[index] ?? need
            readonly property bool isChanged: usualNeed !== need

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.row
            radius: Theme.tight
            color: need > 0 && need <= 4 ? Theme.accentWash : need === 5 ? Theme.raised : Theme.surface
            border.width: isChanged ? 2 : 0
            border.color: Theme.accent
            Accessible.role: Accessible.Cell
            Accessible.name: root.descriptions[index] ?? ""

            Column {
                anchors.verticalCenter: parent.verticalCenter
                visible: cell.need > 0 || cell.isChanged

                FittedLabel {
                    width: cell.width
                    horizontalAlignment: Text.AlignHCenter
                    text: root.markOf(cell.need)
                    strong: true
                    Accessible.ignored: true
                }

                FittedLabel {
                    width: cell.width
                    horizontalAlignment: Text.AlignHCenter
                    text: cell.isChanged && cell.usualNeed > 0 ? qsTr("was %1").arg(root.markOf(cell.usualNeed)) : root.odds[cell.index] ?? ""
                    size: Theme.smallText
                    muted: true
                    Accessible.ignored: true
                }
            }
        }
    }
}
