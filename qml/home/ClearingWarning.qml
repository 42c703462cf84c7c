import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Says once that the browser has not promised to keep the history.
ColumnBox {
    objectName: "clearingWarning"
    Layout.topMargin: Theme.gap
    visible: App.savedGames.warnsOfClearing

    Paragraph {
        text: qsTr("This browser may clear your games if space runs low or Hiki goes unused. Add Hiki to the home screen, and back up now and then from the history's menu.")
        size: Theme.smallText
    }

    GridBox {
        columns: 2

        CardButton {
            objectName: "backUpNow"
            iconName: "export"
            text: qsTr("Back up")
            onTapped: {
                App.savedGames.dismissWarning();
                Nav.open("history/HistoryPage", {
                    backsUp: true
                });
            }
        }

        CardButton {
            objectName: "dismissWarning"
            text: qsTr("Close")
            onTapped: App.savedGames.dismissWarning()
        }
    }
}
