pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// A choice's buttons, next to its square and clear of the piece that acts.
Card {
    id: root

    required property BoardView view
    required property SquareChoice choice
    readonly property point at: view.placeOf(Math.max(0, choice.square))
    readonly property point from: view.placeOf(Math.max(0, choice.from))
    readonly property int size: Math.max(Theme.touch, Math.min(view.cell, 88))
    readonly property real above: at.y - view.cell / 2 - height
    readonly property real below: at.y + view.cell / 2
    // Where the board ends on the free side, it leaves room for a piece that is adjacent.
    readonly property real aside: Math.abs(from.y - at.y) < view.cell * 1.5 ? Math.abs(from.y - at.y) : 0

    signal chosen(index: int)

    objectName: "squareChoice"
    visible: choice.square >= 0
    x: Math.max(0, Math.min(at.x - width / 2, view.width - width))
    y: from.y >= at.y ? (above >= 0 ? above : below + aside) : below + height <= view.height ? below : above - aside
    width: row.width + 2 * Theme.tight
    height: row.height + 2 * Theme.tight
    rotation: view.piecesUpsideDown ? 180 : 0
    border.width: 2
    border.color: Theme.accent

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.tight

        Each {
            model: root.choice.options

            Button {
                id: option

                required property int index
                required property string label
                required property string art
                required property string odds
                required property bool aimed
                required property bool allowed

                objectName: "option" + index
                width: Math.min(art === "" ? Math.max(implicitWidth, root.size) : root.size, Math.max(Theme.touch, (root.view.width - Theme.tight) / root.choice.options.count - Theme.tight))
                height: art === "" ? Theme.touch : width
                horizontalPadding: Theme.gap
                enabled: allowed
                chosen: aimed
                repeats: odds !== "" && !aimed
                color: art === "" ? Theme.raised : art.startsWith("white") ? Theme.darkSquare : Theme.lightSquare
                text: art === "" ? (label + " " + odds).trim() : ""
                Accessible.name: art === "" ? text : label
                onTapped: root.chosen(index)

                PieceImage {
                    art: option.art
                    size: option.height
                }
            }
        }
    }
}
