pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Draws a BoardModel as large as fits, and reports taps, drags and keys by square number.
FocusScope {
    id: root

    required property BoardModel board
    property bool interactive: false
    // Clockwise quarters from White at the bottom.
    property int turns: 0
    // Stands the far army on its head, for its owner across the table.
    property bool armiesFaceOwners: false
    // The same for all that is written on the board.
    property bool marksUpsideDown: false
    // The squares of the kings that are at risk; -1 stands for none.
    property list<int> glowing
    readonly property bool sideways: turns % 2 === 1
    readonly property int across: sideways ? board.ranks : 8
    readonly property int down: sideways ? 8 : board.ranks
    readonly property int cell: Math.max(1, Math.floor(Math.min(width / across, height / down)))
    readonly property int upright: (marksUpsideDown ? 180 : 0) - turns * 90
    property int cursor: 12
    property int draggedSquare: -1
    property point dragPoint

    signal squareTapped(square: int)
    signal pickedUp(square: int)
    // `to` is -1 off the board.
    signal dropped(from: int, to: int)

    function centreOf(square: int): point {
        return Qt.point((square % 8 + 0.5) * cell, (board.ranks - Math.floor(square / 8) - 0.5) * cell);
    }

    // The centre of a square in this item, however the board is turned.
    function placeOf(square: int): point {
        const angle = turns * Math.PI / 2;
        const right = centreOf(square).x - wood.width / 2;
        const below = centreOf(square).y - wood.height / 2;
        return Qt.point(Math.round(width / 2 + right * Math.cos(angle) - below * Math.sin(angle)), Math.round(height / 2 + right * Math.sin(angle) + below * Math.cos(angle)));
    }

    function squareAt(place: point): int {
        const file = Math.floor(place.x / cell);
        const rank = board.ranks - 1 - Math.floor(place.y / cell);
        return file >= 0 && file < 8 && rank >= 0 && rank < board.ranks ? rank * 8 + file : -1;
    }

    // The same for a place in this item.
    function squareUnder(place: point): int {
        return squareAt(wood.mapFromItem(root, place));
    }

    function moveCursor(right: int, downwards: int): void {
        const now = wood.mapToItem(root, centreOf(cursor));
        const next = squareUnder(Qt.point(now.x + right * cell, now.y + downwards * cell));
        cursor = next < 0 ? cursor : next;
    }

    objectName: "board"
    activeFocusOnTab: interactive
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Board")
    Keys.enabled: interactive
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)
    Keys.onSpacePressed: squareTapped(cursor)
    Keys.onReturnPressed: squareTapped(cursor)
    Keys.onEnterPressed: squareTapped(cursor)

    Item {
        id: wood

        anchors.centerIn: parent
        width: root.cell * 8
        height: root.cell * root.board.ranks
        rotation: root.turns * 90

        Each {
            model: root.board.squares

            BoardSquare {
                id: square

                x: root.centreOf(index).x - root.cell / 2
                y: root.centreOf(index).y - root.cell / 2
                width: root.cell
                height: root.cell
                // Qt tells a screen reader the wrong place for an item that is turned.
                rotation: -root.turns * 90
                upright: root.marksUpsideDown ? 180 : 0
                interactive: root.interactive
                focus: root.interactive && index === root.cursor
                onTapped: root.squareTapped(index)
                // Only the first finger drags; any other is ignored until it lifts.
                onDragStarted: {
                    if (root.draggedSquare < 0) {
                        root.dragPoint = root.centreOf(index);
                        root.draggedSquare = index;
                        root.pickedUp(index);
                    }
                }
                onDragMoved: position => {
                    if (root.draggedSquare === square.index)
                        root.dragPoint = square.mapToItem(wood, position);
                }
                onDragEnded: dropped => {
                    if (root.draggedSquare !== square.index)
                        return;
                    root.dropped(square.index, dropped ? root.squareAt(root.dragPoint) : square.index);
                    root.draggedSquare = -1;
                }
            }
        }

        Each {
            model: root.glowing.length

            Glow {
                required property int index
                readonly property int square: root.glowing[index] ?? -1

                objectName: "glow" + square
                visible: square >= 0
                centre: root.centreOf(square)
                size: root.cell
            }
        }

        Each {
            model: root.board.pieces

            BoardPiece {
                cell: root.cell
                ranks: root.board.ranks
                rotation: root.armiesFaceOwners ? (art.startsWith("white") ? 0 : 180) : root.upright
                dragged: square === root.draggedSquare
                dragPoint: dragged ? root.dragPoint : Qt.point(0, 0)
            }
        }

        Each {
            model: root.board.fallen

            FallenPiece {
                anchors.fill: parent
                centre: root.centreOf(key)
                cell: root.cell
                upright: root.upright
            }
        }

        Each {
            model: root.board.arrows

            BoardArrow {
                required property int from
                required property int to

                start: root.centreOf(from)
                end: root.centreOf(to)
                cell: root.cell
            }
        }

        Coordinates {
            anchors.centerIn: parent
            visible: App.settings.coordinates
            rotation: root.upright
            cell: root.cell
            ranks: root.board.ranks
            turns: (root.turns + (root.marksUpsideDown ? 2 : 0)) % 4
        }

        Each {
            model: root.board.marks

            SquareMarks {
                x: root.centreOf(key).x - root.cell / 2
                y: root.centreOf(key).y - root.cell / 2
                width: root.cell
                height: root.cell
                rotation: root.upright
            }
        }

        Rectangle {
            objectName: "cursor"
            x: root.centreOf(root.cursor).x - root.cell / 2
            y: root.centreOf(root.cursor).y - root.cell / 2
            width: root.cell
            height: root.cell
            visible: root.activeFocus
            color: "transparent"
            border.width: 4
            border.color: Theme.advice
        }
    }
}
