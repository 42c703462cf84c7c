import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property GameFilter filter
    // The games that pass it.
    required property int count

    title: qsTr("Filter: %n game(s)", "", Math.max(0, count))

    ChoiceChips {
        title: qsTr("Player")
        choices: root.filter.players
        onPicked: key => root.filter.toggle(key)
    }

    ChoiceChips {
        title: qsTr("Result")
        choices: root.filter.results
        onPicked: key => root.filter.toggle(key)
    }

    ChoiceChips {
        title: qsTr("Rule sets")
        choices: root.filter.ruleSets
        onPicked: key => root.filter.toggle(key)
    }

    ChoiceChips {
        title: qsTr("Period")
        choices: root.filter.periods
        onPicked: key => root.filter.toggle(key)
    }

    ChoiceChips {
        title: qsTr("Kind of game")
        choices: root.filter.kinds
        onPicked: key => root.filter.toggle(key)
    }

    Button {
        objectName: "done"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        primary: true
        text: qsTr("Done")
        onTapped: root.close()
    }
}
