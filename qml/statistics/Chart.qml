import QtQuick
import Hiki.Models

// The base of what a card draws.
Column {
    required property int kind
    // Whether it shows how sure its numbers are.
    property bool detailed: false
    property list<string> axis
    property list<string> dates
    // Of ChartRow.
    required property RowModel entries

    // `point` is one of a line chart, or -1.
    signal followed(entry: int, point: int)
}
