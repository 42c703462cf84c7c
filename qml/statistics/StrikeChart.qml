pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki

// Single hits, with their dice and their odds.
Chart {
    id: root

    Each {
        model: root.entries

        ChartEntry {
            id: entry

            required property string art
            required property string victimArt
            required property list<int> faces

            width: root.width
            height: Math.round(Theme.row * Theme.textScale)
            onTapped: root.followed(index, -1)

            Duel {
                id: duel

                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                art: entry.art
                victimArt: entry.victimArt
            }

            GridLayout {
                x: duel.x + duel.width + Theme.gap + Theme.tight
                width: entry.width - x - Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                columns: 2
                rowSpacing: 2

                NameLabel {
                    text: entry.label
                    Accessible.ignored: true
                }

                Label {
                    Layout.alignment: Qt.AlignRight
                    text: entry.value
                    color: Theme.accent
                    strong: true
                    Accessible.ignored: true
                }

                FittedLabel {
                    Layout.fillWidth: true
                    text: entry.detail
                    size: Theme.smallText
                    muted: true
                    Accessible.ignored: true
                }

                RolledDice {
                    Layout.alignment: Qt.AlignRight
                    faces: entry.faces
                    targets: entry.faces
                    hit: true
                    size: 18
                }
            }
        }
    }
}
