pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// One sentence of a rule, with its choices to tap. Its properties are the roles of SentenceRow.
Card {
    id: root

    required property Workshop workshop
    required property int index
    required property string sentence
    required property list<string> parts
    required property list<int> partKeys
    required property list<string> tails
    required property list<string> extras
    required property list<int> extraKeys
    readonly property bool isCurrent: workshop.current === index

    component Choice: Button {
        required property int key

        objectName: "choice " + key
        width: Math.min(implicitWidth, column.width - Theme.gap)
        chosen: root.isCurrent && root.workshop.currentKey === key
        onTapped: root.workshop.openChoice(root.index, key)
    }

    objectName: "sentence" + index
    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    border.width: isCurrent ? Theme.hairline : 0
    border.color: Theme.outline
    Accessible.role: Accessible.Grouping
    Accessible.name: sentence

    ColumnLayout {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * x
        spacing: Theme.gap

        Flow {
            Layout.fillWidth: true
            spacing: Theme.tight

            Each {
                model: root.parts.length

                Item {
                    id: part

                    required property int index
                    readonly property int key: root.partKeys[index] ?? -1

                    width: word.x + word.width
                    height: Theme.touch

                    Label {
                        id: word

                        x: part.key < 0 ? 0 : choice.width
                        height: part.height
                        text: (part.key < 0 ? root.parts : root.tails)[part.index] ?? ""
                    }

                    Choice {
                        id: choice

                        visible: part.key >= 0
                        key: part.key
                        text: root.parts[part.index] ?? ""
                    }
                }
            }
        }

        OptionChips {
            visible: root.isCurrent && root.workshop.currentKey >= 0
            workshop: root.workshop
            options: root.isCurrent ? root.workshop.options : null
        }

        Flow {
            Layout.fillWidth: true
            visible: root.isCurrent
            spacing: Theme.tight

            Each {
                model: root.extras.length

                Choice {
                    required property int index

                    key: root.extraKeys[index] ?? -1
                    color: "transparent"
                    horizontalPadding: Theme.gap
                    iconName: "plus"
                    text: root.extras[index] ?? ""
                }
            }

            Button {
                objectName: "removeSentence"
                color: "transparent"
                horizontalPadding: Theme.gap
                iconName: "trash"
                text: qsTr("Remove")
                onTapped: root.workshop.remove(root.index)
            }
        }
    }
}
