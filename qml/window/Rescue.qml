import QtQuick
import Hiki
import Hiki.Models

// What may be needed over any page: a backup, a restore, or the news that some work has failed.
Item {
    TransferFlow {
        id: flow
    }

    Sheet {
        id: failure

        title: qsTr("That did not work")

        Notice {
            id: cause

            text: ""
        }
    }

    Connections {
        function onBackUp(): void {
            flow.backUp();
        }

        function onRestore(): void {
            flow.importFile();
        }

        function onStartAfresh(): void {
            flow.transfer.startAfresh();
        }

        target: Nav
    }

    Connections {
        function onFailed(text: string): void {
            cause.text = text;
            failure.open();
        }

        target: App
    }
}
