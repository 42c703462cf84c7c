pragma ComponentBehavior: Bound

import QtQuick
import Hiki

// The names of the files and ranks, along the reader's left and bottom however the board is turned.
Item {
    id: root

    required property int cell
    required property int ranks
    // Clockwise quarters from White at the reader's bottom.
    required property int turns
    readonly property int across: turns % 2 === 0 ? 8 : ranks
    readonly property int down: turns % 2 === 0 ? ranks : 8

    function nameOf(isFile: bool, place: int, reversed: bool): string {
        const number = reversed ? (isFile ? 8 : ranks) - 1 - place : place;
        return isFile ? String.fromCharCode(97 + number) : String(number + 1);
    }

    width: across * cell
    height: down * cell

    Each {
        model: 8 + root.ranks

        Label {
            required property int index
            readonly property bool atBottom: index < root.across
            readonly property int place: atBottom ? index : index - root.across

            x: atBottom ? (place + 1) * root.cell - width - 2 : 2
            y: atBottom ? root.height - height : place * root.cell
            text: root.nameOf(atBottom === (root.turns % 2 === 0), place, atBottom ? root.turns >= 2 : root.turns % 3 === 0)
            size: Math.max(8, root.cell * 0.17) * Theme.textScale
            color: Theme.ink
            strong: true
            Accessible.ignored: true
        }
    }
}
