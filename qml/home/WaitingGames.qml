pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The games that wait to be continued, or with none, the way to the lessons.
ColumnBox {
    id: root

    required property bool large
    readonly property int count: App.savedGames.count
    property int more: 0
    readonly property int listed: (large ? 3 : 1) + more

    Binding {
        target: App.savedGames
        property: "mostListed"
        value: root.listed
    }

    Heading {
        visible: root.count > 0 || evening.visible
        text: qsTr("Continue")
    }

    Way {
        id: evening

        objectName: "continueEvening"
        large: root.large
        visible: App.savedGames.eveningId !== ""
        chosen: true
        iconName: "people"
        text: App.savedGames.eveningName
        detail: qsTr("Standings, and who plays next")
        onTapped: Nav.open("evening/EveningPage", {
            eveningId: App.savedGames.eveningId
        })
    }

    Each {
        model: App.savedGames.games

        Pressable {
            id: waiting

            required property int index
            required property string key
            required property string players
            required property string detail
            required property string placement

            objectName: "continue" + index
            Layout.fillWidth: true
            chosen: index === 0
            text: qsTr("Continue: %1").arg(players)
            onTapped: App.resume(key)

            contentItem: RowLayout {
                spacing: Theme.margin - Theme.tight

                GamePicture {
                    placement: waiting.placement
                    size: root.large && waiting.index === 0 ? 128 : 72
                }

                ColumnBox {
                    spacing: 2

                    Paragraph {
                        text: waiting.players
                        strong: true
                        Accessible.ignored: true
                    }

                    Paragraph {
                        text: waiting.detail
                        size: Theme.smallText
                        muted: true
                    }
                }

                Icon {
                    name: "play"
                    color: Theme.accent
                }
            }
        }
    }

    Button {
        objectName: "moreGames"
        Layout.fillWidth: true
        visible: root.count > root.listed
        color: "transparent"
        iconName: "down"
        text: qsTr("%n more game(s)", "", root.count - root.listed)
        onTapped: root.more += 20
    }

    Notice {
        text: App.savedGames.refusal
    }

    Way {
        objectName: "firstLesson"
        large: root.large
        visible: root.count === 0 && !evening.visible
        chosen: true
        iconName: "lesson"
        text: qsTr("Learn Hiki in five minutes")
        detail: qsTr("If you know chess, you know half of it")
        onTapped: Nav.open("learn/LearnPage", {})
    }
}
