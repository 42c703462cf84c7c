pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// One side's strikes that missed: a tap rolls one again, and the top button rolls them all.
ColumnLayout {
    id: root

    required property GameModel game
    required property PlayerModel player
    required property RowModel strikes

    Layout.preferredWidth: Theme.touch
    spacing: Theme.tight

    Button {
        objectName: "rollVolley"
        Layout.fillWidth: true
        enabled: root.strikes.count > 0
        iconName: "dice"
        text: qsTr("%1: roll all").arg(root.player.name)
        onTapped: root.game.dice.rollVolley(root.player.white)
    }

    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: root.strikes.count === 0

        Label {
            anchors.fill: parent
            anchors.margins: Theme.tight
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            text: qsTr("Misses wait here for another try.")
            size: Theme.smallText
            muted: true
        }
    }

    List {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: root.strikes.count > 0
        model: root.strikes

        delegate: Card {
            id: strike

            required property string key
            required property string art
            required property string victimArt
            required property string to
            required property string kindIcon
            required property list<string> conditionIcons
            required property string odds
            required property string description

            width: list.width
            height: Theme.touch

            Pressable {
                objectName: "repeat " + strike.key
                width: strike.width - Theme.touch
                text: strike.description
                onTapped: root.game.dice.repeat(root.player.white, strike.key)

                Row {
                    x: Theme.tight
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: Theme.tight

                    Duel {
                        anchors.verticalCenter: parent.verticalCenter
                        art: strike.art
                        victimArt: strike.victimArt
                        kindIcon: strike.kindIcon
                        size: strike.width > 190 ? 36 : strike.width > 165 ? 30 : 24
                    }

                    Column {
                        anchors.verticalCenter: parent.verticalCenter

                        Label {
                            text: strike.width > 240 ? strike.to + " · " + strike.odds : strike.to
                            size: 16
                            strong: true
                            Accessible.ignored: true
                        }

                        Icon {
                            visible: name !== ""
                            name: strike.conditionIcons[0] ?? ""
                            color: Theme.accent
                            size: Theme.smallIcon
                        }
                    }
                }
            }

            IconButton {
                objectName: "drop " + strike.key
                anchors.right: parent.right
                iconName: "close"
                ink: Theme.muted
                text: qsTr("Drop: %1").arg(strike.description)
                onTapped: root.game.dice.drop(root.player.white, strike.key)
            }
        }
    }
}
