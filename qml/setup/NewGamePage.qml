import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

TitledPage {
    id: root

    required property NewGameForm form
    readonly property bool computer: form.againstComputer
    readonly property bool hasBoard: form.way !== NewGameForm.DiceOnly
    readonly property bool twoColumns: wide && width >= Theme.twoColumns

    title: [qsTr("Dice only"), qsTr("Follow the board"), qsTr("Two players"), qsTr("Against the computer")][form.way]
    Component.onCompleted: App.savedGames.refresh()

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.height + Theme.margin
        widest: Theme.pageWidth

        GridBox {
            columns: root.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            Half {
                Heading {
                    text: qsTr("Players")
                }

                Segmented {
                    objectName: "opponent"
                    visible: root.form.way === NewGameForm.FollowBoard
                    options: [qsTr("Two players"), qsTr("Against the computer")]
                    current: root.computer ? 1 : 0
                    onPicked: index => root.form.againstComputer = index === 1
                }

                PlayerNames {
                    form: root.form
                    visible: !root.computer
                }

                ComputerChoice {
                    form: root.form
                    visible: root.computer
                }

                Heading {
                    visible: seating.visible
                    text: qsTr("Seating")
                }

                SeatingChoice {
                    id: seating

                    visible: root.form.way === NewGameForm.TwoPlayers
                }

                Heading {
                    visible: clock.visible
                    text: qsTr("Clock")
                }

                ClockChoice {
                    id: clock

                    form: root.form
                    visible: root.hasBoard
                }
            }

            Half {
                Heading {
                    text: qsTr("Rule sets")
                }

                RuleSetCards {
                    choice: root.form.rules
                }
            }
        }
    }

    RowLayout {
        id: footer

        enabled: !root.form.hasOnePlayerTwice
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
        spacing: Theme.gap

        CardButton {
            objectName: "setUp"
            visible: root.hasBoard
            Layout.preferredHeight: Theme.row
            iconName: "edit"
            text: qsTr("Set up a position")
            onTapped: {
                App.editStartOf(root.form);
                Nav.open("setup/EditorPage", {
                    form: root.form
                });
            }
        }

        CardButton {
            objectName: "start"
            Layout.preferredWidth: Theme.touch * 1.5
            Layout.preferredHeight: Theme.row
            focus: true
            primary: true
            iconName: "play"
            text: qsTr("Start")
            onTapped: App.start(root.form)
        }
    }
}
