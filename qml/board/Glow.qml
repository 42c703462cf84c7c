pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// A red light that is brightest at its centre.
Item {
    id: root

    required property point centre
    required property int size

    x: centre.x
    y: centre.y

    Each {
        model: 6

        Rectangle {
            required property int index

            x: -width / 2
            y: x
            width: root.size * (1.08 - index * 0.08)
            height: width
            radius: width / 2
            color: Theme.glow
        }
    }
}
