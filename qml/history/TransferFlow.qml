pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// An import or an export, from the choice of a file to its report.
Item {
    id: root

    readonly property TransferModel transfer: TransferModel {
        onStarted: {
            root.canUndo = false;
            report.open();
        }
        onImported: {
            App.refresh();
            root.canUndo = canUndoImport();
            root.imported();
        }
        onBackedUp: App.safekeeping.noteBackup()
    }
    property bool canUndo: false

    signal imported()

    function offerImport(): void {
        if (App.device.hasClipboard)
            source.open();
        else
            importFile();
    }

    function importFile(): void {
        chooser.ask(source.title, "", file => transfer.importFile(file));
    }
    function saveGames(): void {
        chooser.ask(qsTr("Export games"), "hiki-games.pgn", file => transfer.exportFile(file));
    }
    function saveStatistics(): void {
        chooser.ask(qsTr("Export statistics"), "hiki-statistics.csv", file => transfer.exportStatistics(file));
    }
    function backUp(): void {
        chooser.ask(qsTr("Back up"), `hiki-${Qt.formatDateTime(new Date(), "yyyy-MM-dd-hhmm")}.sqlite`, file => transfer.backUp(file));
    }
    function savePicture(): void {
        chooser.ask(qsTr("Save the picture"), "hiki.png", file => transfer.exportPicture(file));
    }
    function saveRule(fileName: string, text: string): void {
        chooser.ask(qsTr("Share as a file"), fileName, file => transfer.exportRule(file, text));
    }

    FileChooser {
        id: chooser
    }

    Sheet {
        id: source

        title: qsTr("Import")

        MenuRow {
            objectName: "importFile"
            iconName: "import"
            text: qsTr("From a file")
            detail: qsTr("A backup, game records or a house rule. Nothing is lost or added twice.")
            onPicked: root.importFile()
        }

        MenuRow {
            objectName: "importClipboard"
            iconName: "paste"
            text: qsTr("From the clipboard")
            detail: qsTr("A link, a record or a rule that you have copied")
            onPicked: root.transfer.importClipboard()
        }
    }

    Sheet {
        id: report

        title: root.transfer.title
        // A stray tap beside it must not stop a long import.
        closesOnTapOutside: !root.transfer.busy && !question.visible
        onClosed: root.transfer.cancel()

        ProgressLine {
            visible: root.transfer.busy && root.transfer.progress >= 0
            progress: root.transfer.progress
        }

        Paragraph {
            objectName: "summary"
            text: root.transfer.summary
        }

        Notice {
            text: root.transfer.problem
        }

        // While they come, they would move the Stop button.
        Each {
            model: root.transfer.busy ? null : root.transfer.remarks

            Paragraph {
                required property string message

                text: message
                size: Theme.smallText
            }
        }
        RuleOfferList {
            houseRules: root.transfer.houseRules
        }

        ImportQuestion {
            id: question

            transfer: root.transfer
        }

        GridBox {
            columns: 2

            CardButton {
                objectName: "replayImported"
                visible: root.transfer.onlyGame !== ""
                iconName: "history"
                text: qsTr("Replay")
                onTapped: {
                    report.close();
                    Nav.open("history/ReplayPage", {
                        gameId: root.transfer.onlyGame
                    });
                }
            }

            CardButton {
                objectName: "undoImport"
                visible: root.canUndo && !root.transfer.busy
                iconName: "undo"
                text: qsTr("Undo")
                onTapped: root.transfer.undoImport()
            }

            CardButton {
                id: handOver

                objectName: "handOver"
                visible: text !== ""
                primary: true
                iconName: "export"
                text: root.transfer.handOverText
                onTapped: root.transfer.handOver()
            }

            CardButton {
                objectName: root.transfer.busy ? "stop" : "done"
                primary: !root.transfer.busy && !handOver.visible
                text: root.transfer.busy ? qsTr("Stop") : handOver.visible ? qsTr("Cancel") : qsTr("Done")
                onTapped: root.transfer.busy ? root.transfer.cancel() : report.close()
            }
        }
    }
}
