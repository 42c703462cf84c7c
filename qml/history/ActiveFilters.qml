pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// What a filter has switched on. A tap switches it off.
List {
    id: root

    required property GameFilter filter

    height: filter.chosen.count > 0 ? Theme.touch : 0
    visible: height > 0
    orientation: ListView.Horizontal
    model: filter.chosen

    delegate: Chip {
        required property string key
        required property string label

        objectName: "without " + key
        width: Math.min(implicitWidth, root.width)
        chosen: true
        iconName: "close"
        text: label
        onTapped: root.filter.toggle(key)
    }
}
