import QtQuick
import Hiki.Models

// The base of what a card draws.
Column {
    // Of FigureRow.
    required property RowModel figures

    // `point` is one of a course, or -1.
    signal followed(figure: int, point: int)
}
