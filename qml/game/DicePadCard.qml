pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// For real dice: what the strike needs, and the faces or the result to tap.
ConsoleCard {
    id: root

    required property GameModel game
    readonly property DicePad pad: game.pad
    readonly property bool tall: height > 380 * Theme.textScale
    readonly property int pictureSize: tall ? Math.min(width / 10.5, height / 9) : width < 340 ? Theme.smallDie : Theme.smallPiece

    border.width: 2
    border.color: Theme.accent

    buttons: [
        CardButton {
            objectName: "padBack"
            text: root.pad.state.facesText !== "" ? qsTr("Erase a die") : qsTr("Cancel")
            onTapped: root.game.cancel()
        },
        CardButton {
            objectName: "tellMiss"
            iconName: "miss"
            text: qsTr("Miss")
            onTapped: root.pad.tell(false)
        },
        CardButton {
            objectName: "tellHit"
            iconName: "hit"
            text: qsTr("Hit")
            onTapped: root.pad.tell(true)
        }
    ]

    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        spacing: Theme.gap

        Duel {
            art: root.pad.state.art
            victimArt: root.pad.state.victimArt
            size: root.pictureSize
        }

        Label {
            objectName: "padStrike"
            visible: root.game.state.hasBoard
            text: root.pad.state.where
            size: root.tall ? Theme.headingText : Theme.bodyText
            wrapMode: Text.NoWrap
            strong: true
        }

        NeedDice {
            targets: root.pad.state.targets
            size: root.pictureSize
        }
    }

    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: root.pad.state.facesText !== "" ? qsTr("You rolled %1. Tap the next die.").arg(root.pad.state.facesText) : root.height > 230 ? root.pad.state.reason : qsTr("Roll, and tap the faces or the result.")
        Layout.margins: root.height > 280 ? Theme.gap : 0
        size: root.tall ? Theme.bodyText : Theme.smallText
        muted: true
    }

    GridLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: root.tall ? root.height * 0.8 : root.width
        columns: root.width >= 6 * Theme.touch + 2 * Theme.gap && !root.tall ? 6 : 3
        columnSpacing: 0
        rowSpacing: 0

        Each {
            model: 6

            Pressable {
                id: key

                required property int index

                objectName: "face" + (index + 1)
                Layout.fillWidth: true
                Layout.preferredHeight: root.tall ? Math.min(root.width / 3.6, root.height / 4.8) : Math.max(Theme.touch, Math.min(root.width / 7, root.height / 3.5))
                color: "transparent"
                text: index + 1
                repeats: root.pad.state.needsSeveral
                onTapped: root.pad.tapFace(index + 1)

                Die {
                    anchors.centerIn: parent
                    face: key.index + 1
                    size: key.height - (root.tall ? Theme.margin : Theme.tight)
                    Accessible.ignored: true
                }
            }
        }
    }
}
