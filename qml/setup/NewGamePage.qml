import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The choices that every way to play starts with. Each counts at once.
TitledPage {
    id: root

    title: qsTr("Players and rules")
    Component.onCompleted: App.savedGames.refresh()

    buttons: Button {
        objectName: "done"
        enabled: !App.form.hasOnePlayerTwice
        primary: true
        text: qsTr("Done")
        onTapped: Nav.back()
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.topMargin: Theme.tight
        widest: Theme.pageWidth

        GridBox {
            id: halves

            columns: root.width >= Theme.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            Half {
                Heading {
                    text: qsTr("Players")
                }

                PlayerNames {
                    form: App.form
                }

                SeatingChoice {}

                ClockChoice {
                    form: App.form
                }
            }

            Half {
                Layout.rowSpan: halves.columns
                Layout.fillHeight: true

                Heading {
                    text: qsTr("Rule sets")
                }

                RuleSetCards {
                    choice: App.form.rules
                }

                CardButton {
                    objectName: "setUp"
                    iconName: "edit"
                    text: qsTr("Set up a position")
                    onTapped: {
                        App.editStart();
                        Nav.open("setup/EditorPage", {});
                    }
                }
            }

            Half {
                Layout.fillHeight: true

                Heading {
                    text: qsTr("Against the computer")
                }

                ComputerChoice {
                    form: App.form
                }
            }
        }
    }
}
