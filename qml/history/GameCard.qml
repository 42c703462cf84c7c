pragma ComponentBehavior: Bound
import QtQuick
import Hiki

// A game in the history, or the head of an evening; its required properties are the roles of the model's HistoryRow.
Item {
    id: root

    required property int number
    required property string key
    required property string players
    required property string outcome
    required property bool finished
    required property string detail
    required property string occasion
    required property list<string> ruleIcons
    required property string ruleNames
    required property string note
    required property string placement
    required property string picture
    required property bool evening
    property bool isNew: false
    readonly property int pictureSize: width < 380 ? 80 : 96

    signal menuWanted()

    component Line: FittedLabel {
        objectName: "userText"
        width: parent.width
        maximumLineCount: 1
        size: Theme.smallText
        muted: true
        Accessible.ignored: true
    }

    Card {
        anchors.fill: parent
        anchors.margins: Theme.tight

        Pressable {
            objectName: "game" + root.number
            width: parent.width - (root.evening ? 0 : Theme.touch)
            chosen: root.evening || root.isNew
            height: parent.height
            text: root.players
            Accessible.description: root.outcome + "\n" + root.detail + "\n" + root.occasion + "\n" + (root.ruleIcons.length > 0 ? root.ruleNames : "") + "\n" + root.note
            onTapped: root.evening ? Nav.open("evening/EveningPage", {
                eveningId: root.key
            }) : Nav.open("history/ReplayPage", {
                gameId: root.key
            })

            GamePicture {
                id: thumbnail

                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                placement: root.placement
                iconName: root.picture
                size: root.pictureSize
            }

            Column {
                x: thumbnail.x + thumbnail.width + Theme.gap + Theme.tight
                width: parent.width - x
                anchors.verticalCenter: parent.verticalCenter
                spacing: 2

                Line {
                    text: root.players
                    size: Theme.bodyText
                    muted: false
                    strong: true
                }

                Line {
                    text: root.outcome
                    color: root.finished ? Theme.accent : Theme.muted
                    strong: true
                }

                Line {
                    text: root.detail
                }

                Line {
                    height: Math.max(implicitHeight, icons.height)
                    leftPadding: icons.width > 0 ? icons.width + Theme.gap : 0
                    text: root.occasion

                    Row {
                        id: icons

                        objectName: "ruleIcons"
                        spacing: Theme.tight

                        Each {
                            model: Math.min(root.ruleIcons.length, 7)

                            Icon {
                                required property int index

                                name: root.ruleIcons[index] ?? ""
                                color: Theme.muted
                                size: Theme.smallIcon + 2
                            }
                        }
                    }
                }

                Line {
                    visible: root.note !== ""
                    fontSizeMode: Text.FixedSize
                    leftPadding: Theme.smallIcon + Theme.tight
                    text: root.note.slice(0, 200).replace(/\s+/g, " ")
                    muted: false

                    Icon {
                        anchors.verticalCenter: parent.verticalCenter
                        name: "note"
                        color: Theme.accent
                        size: Theme.smallIcon
                    }
                }
            }
        }

        IconButton {
            objectName: "more" + root.number
            visible: !root.evening
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            iconName: "more"
            ink: Theme.muted
            text: qsTr("Menu: %1").arg(root.players)
            onTapped: root.menuWanted()
        }
    }
}
