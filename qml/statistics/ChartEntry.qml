import QtQuick
import Hiki

// The base of a chart's entry, which a tap follows. Its properties are roles of ChartRow.
Pressable {
    required property int index
    required property string label
    required property string value
    required property string detail
    required property bool leads

    objectName: "entry" + index
    enabled: leads
    opacity: 1
    color: "transparent"
    radius: Theme.gap
    text: label + ": " + value
    Accessible.description: detail
}
