import QtQuick

// Keeps one row in view.
List {
    id: root

    required property int followed

    spacing: 0
    onFollowedChanged: soon.restart()
    onCountChanged: soon.restart()
    onHeightChanged: soon.restart()

    // The list learns of new rows only when it is next laid out.
    Timer {
        id: soon

        interval: 0
        onTriggered: root.positionViewAtIndex(Math.max(0, root.followed), ListView.Contain)
    }
}
