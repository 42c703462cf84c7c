pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What the open choice of a sentence can be.
Card {
    id: root

    required property Workshop workshop
    required property RowModel options

    Layout.fillWidth: true
    implicitHeight: flow.implicitHeight + 2 * Theme.tight
    color: Theme.ground

    Flow {
        id: flow

        x: Theme.tight
        y: Theme.tight
        width: root.width - 2 * x
        spacing: Theme.tight

        Each {
            model: root.options

            PieceButton {
                required property int index
                required chosen

                objectName: "option " + label
                width: art === "" ? Math.min(implicitWidth, flow.width) : Theme.touch
                horizontalPadding: Theme.gap + Theme.tight
                Accessible.role: Accessible.CheckBox
                checkable: true
                onTapped: root.workshop.pick(index)
            }
        }
    }
}
