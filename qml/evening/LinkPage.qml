pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What a friend's link holds. Nothing is stored until Keep.
TitledPage {
    id: root

    required property string link
    property bool kept: false

    title: preview.state.title || qsTr("A link")
    Component.onCompleted: preview.open(link)

    LinkPreview {
        id: preview
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.room

        Notice {
            objectName: "problem"
            text: preview.problem
        }

        Paragraph {
            text: preview.state.name
            size: Theme.titleText
            strong: true
        }

        Paragraph {
            text: preview.state.rule
        }

        Crosstable {
            visible: standings.count > 0
            standings: preview.standings
        }

        Each {
            model: preview.games

            ListRow {
                id: game

                required property int index
                required property string players
                required property string placement
                required property string record
                required detail

                objectName: "game" + index
                Layout.minimumHeight: Math.max(implicitHeight, picture.size + 2 * Theme.gap)
                text: players
                onTapped: Nav.open("history/ReplayPage", {
                    record: record
                })

                GamePicture {
                    id: picture

                    placement: game.placement
                    size: preview.games.count > 1 ? 72 : 128
                }
            }
        }

        Paragraph {
            visible: preview.state.moreGames > 0
            text: qsTr("%n more game(s)", "", preview.state.moreGames)
            muted: true
        }

        Caption {
            visible: preview.state.canKeep && !root.kept
            text: qsTr("Nothing is stored on this device until you keep it.")
        }
    }

    Footer {
        id: footer

        visible: !preview.busy

        CardButton {
            readonly property bool offers: preview.state.canKeep && !root.kept

            objectName: offers ? "keep" : "leave"
            primary: true
            text: offers ? qsTr("Keep") : qsTr("Close")
            onTapped: offers ? flow.transfer.importLink(root.link) : Nav.back()
        }
    }

    TransferFlow {
        id: flow

        onImported: root.kept = canUndo && transfer.problem === ""
    }
}
