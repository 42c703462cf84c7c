pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The games that wait to be continued, and the offer of the lessons.
ColumnBox {
    id: root

    required property bool large
    readonly property int count: App.savedGames.count
    property int more: 0
    readonly property int listed: (large ? 2 : 1) + more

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
        iconName: "flame"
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

                    Caption {
                        text: waiting.detail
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

    RowLayout {
        visible: App.lessons.offered
        spacing: Theme.tight

        Way {
            objectName: "learn"
            large: root.large
            chosen: root.count === 0 && !evening.visible
            iconName: "lesson"
            text: qsTr("Learn the rules")
            detail: qsTr("Five minutes, if you know chess")
            onTapped: Nav.open("learn/LearnPage", {})
        }

        IconButton {
            objectName: "dismissLessons"
            iconName: "close"
            ink: Theme.muted
            text: qsTr("I know the rules")
            onTapped: App.lessons.dismiss()
        }
    }
}
