import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Stands in for a list or for statistics with no game to show.
EmptyNote {
    id: root

    required property GameFilter filter
    // Whether it is the filter that leaves none.
    required property bool filtered
    // What will appear once there are games.
    required property string promise

    signal importWanted()

    title: filtered ? qsTr("No games match") : qsTr("No games yet")
    text: filtered ? qsTr("Try a wider choice.") : promise

    Button {
        objectName: "showAll"
        Layout.fillWidth: true
        visible: root.filtered
        primary: true
        text: qsTr("Show all games")
        onTapped: root.filter.clear()
    }

    Button {
        objectName: "playFirst"
        Layout.fillWidth: true
        visible: !root.filtered
        primary: true
        iconName: "play"
        text: qsTr("Play a game")
        onTapped: Nav.home()
    }

    Button {
        objectName: "importFirst"
        Layout.fillWidth: true
        visible: !root.filtered
        iconName: "import"
        text: qsTr("Import games")
        onTapped: root.importWanted()
    }
}
