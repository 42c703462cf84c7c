pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

ColumnBox {
    id: root

    required property NewGameForm form
    // Minutes and seconds a turn.
    readonly property list<string> presets: ["3+2", "5+3", "10+5", "20+10"]

    Toggle {
        objectName: "timed"
        iconName: "clock"
        text: qsTr("Play with a clock")
        value: root.form.timed
        onTapped: root.form.timed = !value
    }

    ColumnBox {
        visible: root.form.timed

        Segmented {
            objectName: "presets"
            options: root.presets
            current: root.form.whiteMinutes === root.form.blackMinutes ? root.presets.indexOf(root.form.whiteMinutes + "+" + root.form.bonusSeconds) : -1
            onPicked: index => {
                const [minutes, seconds] = root.presets[index].split("+");
                root.form.whiteMinutes = Number(minutes);
                root.form.blackMinutes = Number(minutes);
                root.form.bonusSeconds = Number(seconds);
            }
        }

        Stepper {
            label: qsTr("White's minutes")
            value: root.form.whiteMinutes
            least: 1
            most: root.form.mostMinutes
            onEdited: value => root.form.whiteMinutes = value
        }

        Stepper {
            label: qsTr("Black's minutes")
            value: root.form.blackMinutes
            least: 1
            most: root.form.mostMinutes
            onEdited: value => root.form.blackMinutes = value
        }

        Stepper {
            label: qsTr("Seconds a turn")
            value: root.form.bonusSeconds
            least: 0
            most: root.form.mostBonusSeconds
            onEdited: value => root.form.bonusSeconds = value
        }

        Segmented {
            options: [qsTr("Increment"), qsTr("Delay")]
            current: root.form.bonusIsDelay ? 1 : 0
            onPicked: index => root.form.bonusIsDelay = index === 1
        }
    }
}
