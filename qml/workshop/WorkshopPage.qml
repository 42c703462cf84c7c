pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// Where a house rule is built, tried, shared and taken in.
TitledPage {
    id: root

    required property RuleSetChoice choice
    // The JSON of the rule to open, or empty.
    required property string houseRule
    readonly property Workshop workshop: Workshop {
        choice: root.choice
    }
    readonly property bool blank: workshop.sentences.count === 0
    readonly property bool twoColumns: width >= Theme.twoColumns

    function goBack(): void {
        leaving.leave();
    }

    function save(): void {
        if (workshop.save())
            Nav.back();
        else if (workshop.name.trim() === "")
            name.forceActiveFocus();
    }

    title: qsTr("Workshop")
    Component.onCompleted: workshop.begin(houseRule)
    T.StackView.onRemoved: workshop.dropDraft()

    buttons: IconButton {
        objectName: "menu"
        visible: !root.blank || root.workshop.saved
        iconName: "more"
        text: qsTr("Menu")
        onTapped: menu.open()
    }

    ScrollColumn {
        anchors.fill: parent
        visible: root.blank
        widest: Theme.pageWidth

        GridBox {
            columns: 2

            CardButton {
                objectName: "pasteRule"
                visible: App.device.hasClipboard
                iconName: "paste"
                text: qsTr("Paste a rule")
                onTapped: root.workshop.takeClipboard()
            }

            CardButton {
                objectName: "openRule"
                iconName: "import"
                text: qsTr("Open a file")
                onTapped: chooser.ask(text, "", file => root.workshop.takeFile(file))
            }
        }

        Notice {
            text: root.workshop.problem
        }

        GridBox {
            columns: root.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            Half {
                Heading {
                    text: qsTr("Start with a sentence")
                }

                StarterList {
                    objectName: "kind"
                    starters: root.workshop.kinds
                    onPicked: index => root.workshop.add(index)
                }
            }

            Half {
                Heading {
                    text: qsTr("Or with an example")
                }

                StarterList {
                    objectName: "start"
                    starters: root.workshop.starts
                    onPicked: index => root.workshop.startFrom(index)
                }
            }
        }
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.room
        visible: !root.blank
        widest: Theme.pageWidth

        GridBox {
            columns: root.twoColumns ? 2 : 1
            columnSpacing: Theme.wideGap

            Half {
                TextField {
                    id: name

                    objectName: "ruleName"
                    Layout.fillWidth: true
                    maximumLength: Math.max(40, root.workshop.name.length)
                    placeholderText: qsTr("The rule's name")
                    text: root.workshop.name
                    onTextEdited: root.workshop.name = text
                    onAccepted: root.forceActiveFocus()
                }

                Each {
                    model: root.workshop.sentences

                    SentenceCard {
                        workshop: root.workshop
                    }
                }

                Notice {
                    objectName: "warning"
                    text: root.workshop.preview.warning
                }

                CardButton {
                    objectName: "addSentence"
                    visible: !root.workshop.full
                    iconName: "plus"
                    text: qsTr("Add a sentence")
                    onTapped: kinds.open()
                }

                FairnessCard {
                    visible: root.twoColumns
                    trial: root.workshop.trial
                }
            }

            Half {
                When {
                    active: !root.blank

                    PreviewColumn {
                        preview: root.workshop.preview
                    }
                }

                FairnessCard {
                    visible: !root.twoColumns
                    trial: root.workshop.trial
                }
            }
        }
    }

    Footer {
        id: footer

        visible: !root.blank
        problem: root.workshop.problem

        CardButton {
            objectName: "save"
            primary: true
            iconName: "check"
            text: qsTr("Save and use")
            onTapped: root.save()
        }
    }

    FileChooser {
        id: chooser
    }

    TransferFlow {
        id: sharing
    }

    WorkshopMenu {
        id: menu

        workshop: root.workshop
        transferFlow: sharing
        onDeleteAsked: deleting.open()
    }

    Sheet {
        id: kinds

        title: qsTr("Add a sentence")

        StarterList {
            objectName: "kind"
            starters: root.workshop.kinds
            onPicked: index => {
                kinds.close();
                root.workshop.add(index);
            }
        }
    }

    LeaveQuestion {
        id: leaving

        changed: root.inFront && root.workshop.unsaved
        keepText: qsTr("Save and use")
        onKept: root.save()
    }

    Sheet {
        id: deleting

        title: qsTr("Delete the rule?")

        MenuRow {
            objectName: "confirmDelete"
            iconName: "trash"
            text: qsTr("Delete %1").arg(root.workshop.name)
            detail: qsTr("Games that were played with it stay as they are.")
            onPicked: {
                if (root.workshop.deleteRule())
                    Nav.back();
            }
        }
    }
}
