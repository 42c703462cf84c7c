pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki

// Single hits, with their dice and their odds.
Chart {
    id: root

    Each {
        model: root.figures

        Figure {
            id: figure

            required property string art
            required property string victimArt
            required property list<int> faces

            width: root.width
            height: Math.round(Theme.row * Theme.textScale)
            onClicked: root.followed(index, -1)

            Duel {
                id: duel

                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                art: figure.art
                victimArt: figure.victimArt
            }

            GridLayout {
                x: duel.x + duel.width + Theme.gap + Theme.tight
                width: figure.width - x - Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                columns: 2
                rowSpacing: 2

                Label {
                    objectName: "userText"
                    Layout.fillWidth: true
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                    text: figure.label
                    strong: true
                    Accessible.ignored: true
                }

                Label {
                    Layout.alignment: Qt.AlignRight
                    text: figure.value
                    color: Theme.accent
                    strong: true
                    Accessible.ignored: true
                }

                FittedLabel {
                    Layout.fillWidth: true
                    text: figure.detail
                    size: Theme.smallText
                    muted: true
                    Accessible.ignored: true
                }

                RolledDice {
                    Layout.alignment: Qt.AlignRight
                    faces: figure.faces
                    targets: figure.faces
                    hit: true
                    size: 18
                }
            }
        }
    }
}
