pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A part of the rulebook: its text, its rulings marked as such, and perhaps a diagram.
GridBox {
    id: root

    required property string title
    required property string text
    property list<string> rulings
    property string position
    property string selected
    readonly property bool beside: width >= 600

    Layout.bottomMargin: Theme.margin
    columns: beside ? 2 : 1
    columnSpacing: Theme.wideGap

    ColumnBox {
        Layout.alignment: Qt.AlignTop

        Paragraph {
            text: root.title
            size: Theme.headingText
            color: Theme.accent
            strong: true
            Accessible.role: Accessible.Heading
        }

        Paragraph {
            text: root.text
        }

        Each {
            model: root.rulings.length

            Caption {
                required property int index

                leftPadding: Theme.margin - Theme.tight
                text: qsTr("Ruling: %1").arg(root.rulings[index] ?? "")

                Rectangle {
                    width: 3
                    height: parent.height
                    color: Theme.outline
                }
            }
        }
    }

    When {
        active: root.position !== ""

        BoardView {
            Layout.alignment: Qt.AlignHCenter | Qt.AlignTop
            Layout.preferredWidth: 304
            Layout.preferredHeight: 304
            board: diagram.board

            Diagram {
                id: diagram

                position: root.position
                selected: root.selected
            }
        }
    }
}
