pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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
    chosen: aimed
    text: description
    horizontalPadding: narrow ? Theme.tight : Theme.gap

    contentItem: ColumnLayout {
        spacing: Theme.tight

        RowLayout {
            spacing: root.narrow ? Theme.tight : Theme.gap

            Duel {
                art: root.art
                victimArt: root.victimArt
                kindIcon: root.kindIcon
                size: root.narrow ? 26 : Theme.smallPiece
            }

            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Row {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: width <= parent.width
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
            }

            NeedDice {
                targets: root.targets
                size: root.narrow ? 18 : Theme.smallDie
            }

            FittedLabel {
                Layout.preferredWidth: root.narrow ? 38 : Theme.touch
                horizontalAlignment: Text.AlignRight
                text: root.odds
                strong: true
                Accessible.ignored: true
            }
        }

        Paragraph {
            objectName: "reason"
            visible: root.aimed
            text: root.reason
            size: Theme.smallText
            lineHeight: 1
            Accessible.ignored: true
        }
    }
}
