pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// What to do so that a browser does not lose the games.
Card {
    id: root

    readonly property int advice: App.safekeeping.advice
    readonly property bool backsUp: advice === Safekeeping.BackUp || advice === Safekeeping.MoveGames

    function adviceText(): string {
        switch (advice) {
        case Safekeeping.TrialCopy:
            return qsTr("This copy is for trying Hiki, not for offline use. It opens only while the computer serves it.");
        case Safekeeping.Install:
            return qsTr("Install Hiki, or the browser may clear your games.");
        case Safekeeping.InstallFromMenu:
            return qsTr("The browser may clear your games. To keep them, choose Install or Add to Home Screen in its menu.");
        case Safekeeping.InstallFromShare:
            return qsTr("Safari clears your games after a week with no visit. Before you play, tap Share and then Add to Home Screen.");
        case Safekeeping.MoveGames:
            return qsTr("Safari clears your games after a week with no visit. To move them into the app:\n1. Back up, and choose Save to Files.\n2. Tap Safari's Share, and Add to Home Screen.\n3. Open Hiki there, and tap Bring my games.");
        case Safekeeping.BringGames:
            return qsTr("Have you played in Safari? Back up there, and bring the file here.");
        default:
            return qsTr("%n game(s) not backed up. The browser may clear the history.", "", App.safekeeping.gamesAtRisk);
        }
    }

    objectName: "safekeeping"
    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    visible: advice !== Safekeeping.None

    ColumnLayout {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * x
        spacing: Theme.gap

        Paragraph {
            objectName: "advice"
            Layout.margins: Theme.tight
            text: root.adviceText()
            size: Theme.smallText
        }

        GridBox {
            columns: 2

            CardButton {
                objectName: "followAdvice"
                visible: text !== ""
                primary: true
                text: root.backsUp ? qsTr("Back up") : root.advice === Safekeeping.Install ? qsTr("Install") : root.advice === Safekeeping.BringGames ? qsTr("Bring my games") : ""
                onTapped: {
                    if (root.advice === Safekeeping.Install)
                        App.safekeeping.install();
                    else if (root.backsUp)
                        Nav.backUp();
                    else
                        Nav.restore();
                }
            }

            CardButton {
                objectName: "dismissAdvice"
                color: Theme.ground
                text: root.advice === Safekeeping.BackUp ? qsTr("Later") : qsTr("Close")
                onTapped: App.safekeeping.dismiss()
            }
        }
    }
}
