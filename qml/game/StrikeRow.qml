pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// A strike that is on. Once aimed, it gives the reasons for its need.
Pressable {
    id: root

    required property string key
    required property string art
    required property string victimArt
    required property string from
    required property string to
    required property string kindIcon
    required property list<string> conditionIcons
    required property list<int> targets
    required property string odds
    required property string reason
    required property string description
    required property bool aimed
    readonly property bool narrow: width < 330

    objectName: "strike " + key
    implicitHeight: Math.max(Theme.touch, content.height + 2 * verticalPadding)
    chosen: aimed
    repeats: !aimed
    text: description
    horizontalPadding: narrow ? Theme.tight : Theme.gap

    // A tap can make a dozen of these, so they do without layouts.
    Item {
        id: content

        anchors.centerIn: parent
        width: root.availableWidth
        height: line.height + (root.aimed ? Theme.tight + why.implicitHeight : 0)

        Item {
            id: line

            width: content.width
            height: Math.max(duel.size, chance.size * 1.25)

            Duel {
                id: duel

                anchors.verticalCenter: parent.verticalCenter
                art: root.art
                victimArt: root.victimArt
                kindIcon: root.kindIcon
                size: root.narrow ? 26 : Theme.smallPiece
            }

            Row {
                x: duel.width + root.leftPadding
                anchors.verticalCenter: parent.verticalCenter
                visible: x + width <= dice.x
                spacing: Theme.tight

                Label {
                    text: root.from + "×" + root.to
                    size: root.narrow ? 13 : Math.min(Theme.bodyText, 17)
                    Accessible.ignored: true
                }

                Each {
                    model: root.narrow ? 0 : root.conditionIcons.length

                    Icon {
                        required property int index

                        y: Theme.tight / 2
                        name: root.conditionIcons[index] ?? ""
                        color: Theme.accent
                        size: Theme.smallIcon
                    }
                }
            }

            NeedDice {
                id: dice

                x: chance.x - width - root.leftPadding
                anchors.verticalCenter: parent.verticalCenter
                targets: root.targets
                size: root.narrow ? 18 : Theme.smallDie
            }

            FittedLabel {
                id: chance

                x: line.width - width
                anchors.verticalCenter: parent.verticalCenter
                width: root.narrow ? 38 : Theme.touch
                horizontalAlignment: Text.AlignRight
                text: root.odds
                strong: true
                Accessible.ignored: true
            }
        }

        Label {
            id: why

            objectName: "reason"
            y: line.height + Theme.tight
            width: content.width
            visible: root.aimed
            text: root.aimed ? root.reason : ""
            size: Theme.smallText
            Accessible.ignored: true
        }
    }
}
