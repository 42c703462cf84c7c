pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

ScrollColumn {
    id: root

    readonly property OddsTable table: App.odds
    readonly property int pieceSize: width > 500 ? 44 : Theme.smallPiece

    Segmented {
        objectName: "distance"
        options: root.table.distanceNames
        current: root.table.distance - 1
        onPicked: index => root.table.distance = index + 1
    }

    Paragraph {
        text: [qsTr("One die, which must show the need or more. Strikers are on the left and victims on top."), qsTr("Two dice: a six, and the need or more. Strikers are on the left and victims on top."), qsTr("Three dice: two sixes, and the need or more. Strikers are on the left and victims on top.")][root.table.distance - 1]
        size: Theme.smallText
        muted: true
    }

    RowLayout {
        Layout.leftMargin: root.pieceSize + 2
        spacing: 2

        Each {
            model: ["pawn", "knight", "bishop", "rook", "queen", "king"]

            Item {
                id: victim

                required property string modelData

                Layout.fillWidth: true
                Layout.preferredHeight: root.pieceSize

                PieceTile {
                    anchors.centerIn: parent
                    art: "black-" + victim.modelData
                    size: root.pieceSize
                }
            }
        }
    }

    Each {
        model: root.table.rows

        OddsRow {
            pieceSize: root.pieceSize
        }
    }

    Paragraph {
        visible: root.table.rows.count === 0
        text: qsTr("No such strike can be made at this distance.")
        muted: true
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tight

        Each {
            model: root.table.switches

            SwitchChip {
                onTapped: root.table.toggle(key)
            }
        }
    }

    Heading {
        text: qsTr("Rule sets")
    }

    RuleSetCards {
        choice: root.table.rules
    }
}
