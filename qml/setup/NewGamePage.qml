import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

TitledPage {
    id: root

    property bool atTheTable: false
    property bool computer: false
    readonly property bool twoColumns: wide && width >= Theme.twoColumns

    leadsTo: ["game/BoardGamePage", "setup/EditorPage"]
    title: atTheTable ? qsTr("Follow the board") : computer ? qsTr("Against the computer") : qsTr("Two players")

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.height + Theme.margin
        widest: Theme.pageWidth

        GridBox {
            columns: root.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            ColumnBox {
                Layout.preferredWidth: Theme.touch
                Layout.alignment: Qt.AlignTop

                Heading {
                    text: qsTr("Players")
                }

                Segmented {
                    objectName: "opponent"
                    visible: root.atTheTable
                    options: [qsTr("Two players"), qsTr("Against the computer")]
                    current: root.computer ? 1 : 0
                    onPicked: index => root.computer = index === 1
                }

                PlayerNames {
                    visible: !root.computer
                }

                ComputerChoice {
                    visible: root.computer
                }

                Heading {
                    visible: seating.visible
                    text: qsTr("Seating")
                }

                SeatingChoice {
                    id: seating

                    visible: !root.computer && !root.atTheTable
                }

                Heading {
                    visible: !root.computer
                    text: qsTr("Clock")
                }

                ClockChoice {
                    visible: !root.computer
                }
            }

            ColumnBox {
                Layout.preferredWidth: Theme.touch
                Layout.alignment: Qt.AlignTop

                Heading {
                    text: qsTr("Rule sets")
                }

                RuleSetCards {
                    choice: App.form.rules
                }
            }
        }
    }

    RowLayout {
        id: footer

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
        spacing: Theme.gap

        CardButton {
            objectName: "setUp"
            Layout.preferredHeight: Theme.row
            iconName: "edit"
            text: qsTr("Set up a position")
            onClicked: {
                App.editNewBoard();
                Nav.open("setup/EditorPage", {
                    atTheTable: root.atTheTable,
                    computer: root.computer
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
            onClicked: App.startGame(root.atTheTable, root.computer)
        }
    }
}
