import QtQuick
import Hiki
import Hiki.Models

// What may be needed over any page: sharing, a backup, a restore, or the news that some work has failed.
Item {
    id: root

    function share(gameId: string, evening: EveningModel): void {
        flow.transfer.gameId = gameId;
        flow.transfer.filter = evening ? evening.games : null;
        Nav.openSheet("window/ShareSheet", root, {
            flow: flow,
            evening: evening
        });
    }

    TransferFlow {
        id: flow
    }

    Sheet {
        id: failure

        title: qsTr("That did not work")

        Notice {
            id: cause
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

        function onShareGame(gameId: string): void {
            root.share(gameId, null);
        }

        function onShareEvening(evening: EveningModel): void {
            root.share("", evening);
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
