pragma ComponentBehavior: Bound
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

    component Group: ChoiceChips {
        onPicked: key => root.filter.toggle(key)
    }

    Group {
        title: qsTr("Player")
        choices: root.filter.players
    }

    Group {
        title: qsTr("Evening")
        choices: root.filter.evenings
    }

    Group {
        title: qsTr("Result")
        choices: root.filter.results
    }

    Group {
        title: qsTr("Rule sets")
        choices: root.filter.ruleSets
    }

    Group {
        title: qsTr("Period")
        choices: root.filter.periods
    }

    Group {
        title: qsTr("Kind of game")
        choices: root.filter.kinds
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
