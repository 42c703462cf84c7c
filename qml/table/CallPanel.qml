pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The last step of a new strike: what the rules ask, and the ways to roll it.
ColumnLayout {
    id: root

    required property GameModel game
    readonly property StrikeCall call: game.dice.call

    spacing: Theme.tight

    ScrollColumn {
        id: column

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        contentItem.visible: root.call.state.hasVictim
        margin: 0
        spacing: Theme.tight
        widest: Theme.pageWidth

        Each {
            model: root.call.questions

            Toggle {
                required property string key
                required property string question
                required property string rule
                required property bool yes

                objectName: "question " + key
                text: question
                detail: rule
                value: yes
                onTapped: root.call.toggle(key)
            }
        }

        GridLayout {
            id: ways

            readonly property real room: column.height - root.call.questions.count * 84 * Theme.textScale - Theme.gap

            columns: Math.max(1, Math.min(root.call.ways.count, 4))
            columnSpacing: Theme.tight
            rowSpacing: Theme.tight

            Each {
                model: root.call.ways

                WayButton {
                    required property int index

                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touch
                    Layout.preferredHeight: Math.max(80 * Theme.textScale, Math.min(ways.room / Math.ceil(root.call.ways.count / ways.columns), 360))
                    onTapped: root.call.roll(index)
                }
            }
        }
    }

    Button {
        objectName: "cancelCall"
        Layout.fillWidth: true
        iconName: "close"
        text: qsTr("Cancel")
        onTapped: root.game.cancel()
    }
}
