pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Hiki
import Hiki.Models

// An import or an export, from the choice of a file to its report.
Item {
    id: root

    readonly property TransferModel transfer: TransferModel {
        onStarted: report.open()
        onImported: root.imported()
    }
    property bool savesStatistics: false

    signal imported()

    function offerImport(): void {
        source.open();
    }

    function saveGames(): void {
        chooseTarget(false, "hiki-games.pgn");
    }

    function saveStatistics(): void {
        chooseTarget(true, "hiki-statistics.csv");
    }

    function chooseTarget(statistics: bool, name: string): void {
        savesStatistics = statistics;
        target.currentFolder = transfer.suggestedFile("");
        target.selectedFile = transfer.suggestedFile(name);
        target.open();
    }

    function save(): void {
        if (savesStatistics)
            transfer.exportStatistics(target.selectedFile);
        else
            transfer.exportFile(target.selectedFile);
    }

    FileDialog {
        id: gamesSource

        title: qsTr("Import games")
        currentFolder: root.transfer.suggestedFile("")
        // Android knows no type for a .pgn file, and would grey them all out.
        nameFilters: Qt.platform.os === "android" ? [] : [qsTr("Game records (*.pgn *.txt)"), qsTr("All files (*)")]
        onAccepted: root.transfer.importFile(selectedFile)
    }

    FileDialog {
        id: target

        title: root.savesStatistics ? qsTr("Export statistics") : qsTr("Export games")
        acceptLabel: qsTr("Save")
        fileMode: FileDialog.SaveFile
        // Not every dialog can ask before it overwrites, so none does, and Hiki asks.
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        defaultSuffix: root.savesStatistics ? "csv" : "pgn"
        nameFilters: [root.savesStatistics ? qsTr("Tables (*.csv)") : qsTr("Game records (*.pgn)")]
        onAccepted: {
            overwrite.fileName = root.transfer.fileInTheWay(selectedFile);
            if (overwrite.fileName === "")
                root.save();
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
            onPicked: root.save()
        }
    }

    Sheet {
        id: source

        title: qsTr("Import games")

        MenuRow {
            objectName: "importFile"
            sheet: source
            iconName: "import"
            text: qsTr("From a file")
            detail: qsTr("Game records in PGN. A game that is already here is not added again.")
            onPicked: gamesSource.open()
        }

        MenuRow {
            objectName: "importClipboard"
            sheet: source
            iconName: "paste"
            text: qsTr("From the clipboard")
            detail: qsTr("A record that you have copied")
            onPicked: root.transfer.importClipboard()
        }
    }

    Sheet {
        id: report

        title: root.transfer.title
        // A stray tap beside it must not stop a long import.
        closesOnTapOutside: !root.transfer.busy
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
                objectName: root.transfer.busy ? "stop" : "done"
                primary: !root.transfer.busy
                text: root.transfer.busy ? qsTr("Stop") : qsTr("Done")
                onTapped: root.transfer.busy ? root.transfer.cancel() : report.close()
            }
        }

        Each {
            model: root.transfer.badRecords

            Notice {
                required property string message

                text: message
            }
        }
    }
}
