pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// An odds table with the switches that choose its strikes.
ColumnBox {
    id: root

    required property OddsTable table
    // What to say where it has no rows.
    required property string emptyText
    readonly property int pieceSize: width > 500 ? 44 : Theme.smallPiece

    Segmented {
        objectName: "striking"
        visible: root.table.handicap
        options: [qsTr("White strikes"), qsTr("Black strikes")]
        current: root.table.white ? 0 : 1
        onPicked: index => root.table.white = index === 0
    }

    Segmented {
        objectName: "distance"
        spacing: options.length > 6 ? 0 : Theme.tight
        options: root.table.distanceNames
        current: root.table.distance
        onPicked: index => root.table.distance = index
    }

    Caption {
        text: root.table.rows.count > 0 ? root.table.legend : root.emptyText
    }

    RowLayout {
        Layout.leftMargin: root.pieceSize + 2
        visible: root.table.rows.count > 0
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
                    art: (root.table.white ? "black-" : "white-") + victim.modelData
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

    ChipFlow {
        objectName: "switch"
        rows: root.table.switches
        onPicked: key => root.table.toggle(key)
    }
}
