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

    component DayField: TextField {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        maximumLength: 20
        inputMethodHints: Qt.ImhPreferNumbers
        onTextEdited: root.filter.setPeriod(firstDay.text, lastDay.text)
    }

    Each {
        model: root.filter.groups

        ChoiceChips {
            onPicked: key => root.filter.toggle(key)
        }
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

    Button {
        objectName: "done"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        primary: true
        text: qsTr("Done")
        onTapped: root.close()
    }
}
