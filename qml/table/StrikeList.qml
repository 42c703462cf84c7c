pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// One side's strikes, and the button that rolls them.
Card {
    id: root

    required property StrikeListModel list
    required property PlayerModel player
    required property bool busy

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.tight
        spacing: Theme.tight

        RowLayout {
            Layout.fillHeight: false

            PieceTile {
                art: root.player.white ? "white-king" : "black-king"
                size: Theme.icon
            }

            NameLabel {
                text: root.player.state.name
            }
        }

        Label {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            visible: root.list.rows.count === 0
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            text: qsTr("A strike that misses waits here for the next turn.")
            size: Theme.smallText
            muted: true
        }

        FittedLabel {
            Layout.fillWidth: true
            visible: root.list.rows.count > 0 && root.height > 250
            text: qsTr("Tap one to roll it")
            size: Theme.smallText
            muted: true
        }

        List {
            id: rows

            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.list.rows.count > 0
            model: root.list.rows

            delegate: ListedStrike {
                required property int index

                width: rows.width
                onRolled: root.list.roll(index)
                onRemoved: root.list.remove(index)
            }
        }

        Button {
            objectName: "rollAll"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.row
            visible: root.list.state.button !== ""
            horizontalPadding: Theme.tight
            primary: root.list.state.isDue && !root.busy
            iconName: "dice"
            text: root.list.state.button
            Accessible.name: root.player.state.name + ": " + text
            onTapped: root.list.rollAll()
        }
    }
}
