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

    component DayField: TextField {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        maximumLength: 20
        inputMethodHints: Qt.ImhPreferNumbers
        onTextEdited: root.filter.setPeriod(firstDay.text, lastDay.text)
    }

    Group {
        title: qsTr("Player")
        choices: root.filter.players
    }

    Group {
        title: qsTr("Opponent")
        choices: root.filter.opponents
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

    RowLayout {
        spacing: Theme.tight

        DayField {
            id: firstDay

            objectName: "firstDay"
            placeholderText: qsTr("From (date)")
            text: root.filter.firstDay
        }

        DayField {
            id: lastDay

            objectName: "lastDay"
            placeholderText: qsTr("To (date)")
            text: root.filter.lastDay
        }
    }

    Notice {
        text: root.filter.periodProblem
    }

    Group {
        title: qsTr("Way to play")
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
