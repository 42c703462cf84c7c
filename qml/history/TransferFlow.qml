pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// An import or an export, from the choice of a file to its report.
Item {
    id: root

    enum Job {
        Import,
        Games,
        Statistics,
        Backup,
        Picture,
        Rule
    }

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
    property int job: TransferFlow.Import
    property url file
    property bool canUndo: false
    property string ruleText

    signal imported()

    function offerImport(): void {
        if (App.device.hasClipboard)
            source.open();
        else
            importFile();
    }

    function importFile(): void {
        ask(TransferFlow.Import, source.title, "");
    }

    function saveGames(): void {
        ask(TransferFlow.Games, qsTr("Export games"), "hiki-games.pgn");
    }

    function saveStatistics(): void {
        ask(TransferFlow.Statistics, qsTr("Export statistics"), "hiki-statistics.csv");
    }

    function backUp(): void {
        ask(TransferFlow.Backup, qsTr("Back up"), `hiki-${Qt.formatDate(new Date(), "yyyy-MM-dd")}.sqlite`);
    }

    function savePicture(): void {
        ask(TransferFlow.Picture, qsTr("Save the picture"), "hiki.png");
    }

    function saveRule(fileName: string, text: string): void {
        ruleText = text;
        ask(TransferFlow.Rule, qsTr("Share as a file"), fileName);
    }

    function ask(next: int, title: string, newName: string): void {
        job = next;
        chooser.ask(title, newName);
    }

    function useFile(): void {
        switch (job) {
        case TransferFlow.Import:
            return transfer.importFile(file);
        case TransferFlow.Games:
            return transfer.exportFile(file);
        case TransferFlow.Statistics:
            return transfer.exportStatistics(file);
        case TransferFlow.Backup:
            return transfer.backUp(file);
        case TransferFlow.Rule:
            return transfer.exportRule(file, ruleText);
        default:
            return transfer.exportPicture(file);
        }
    }

    FileChooser {
        id: chooser

        onChosen: file => {
            root.file = file;
            overwrite.fileName = root.job === TransferFlow.Import ? "" : root.transfer.fileInTheWay(file);
            if (overwrite.fileName === "")
                root.useFile();
            else
                overwrite.open();
        }
    }

    Sheet {
        id: overwrite

        property string fileName

        title: qsTr("Replace the file?")

        MenuRow {
            objectName: "replaceFile"
            sheet: overwrite
            iconName: "warning"
            text: qsTr("Replace %1").arg(overwrite.fileName)
            detail: qsTr("What it holds now is lost.")
            onPicked: root.useFile()
        }
    }

    Sheet {
        id: source

        title: qsTr("Import")

        MenuRow {
            objectName: "importFile"
            sheet: source
            iconName: "import"
            text: qsTr("From a file")
            detail: qsTr("A backup, game records or a house rule. Nothing is lost or added twice.")
            onPicked: root.importFile()
        }

        MenuRow {
            objectName: "importClipboard"
            sheet: source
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
            visible: text !== ""
            text: root.transfer.summary
        }

        Notice {
            text: root.transfer.problem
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

        Each {
            model: root.transfer.remarks

            Paragraph {
                required property string message

                text: message
                size: Theme.smallText
            }
        }
    }
}
