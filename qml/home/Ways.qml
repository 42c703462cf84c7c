pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Who is playing, and the ways to play. One tap starts each.
ColumnBox {
    id: root

    required property bool large
    required property int rowHeight

    component Pair: GridBox {
        Layout.fillHeight: false
        columns: width >= 520 ? 2 : 1
    }

    component Start: Way {
        required property int way

        large: root.large
        leastHeight: root.rowHeight
        onTapped: App.start(way)

        Icon {
            name: "forward"
            color: Theme.muted
        }
    }

    Way {
        objectName: "lineup"
        large: root.large
        leastHeight: root.rowHeight
        color: Theme.raised
        text: App.form.players
        titleSize: root.large ? Theme.titleText : Theme.headingText
        detail: App.form.terms
        onTapped: Nav.open("setup/NewGamePage", {})

        Label {
            text: App.form.whiteName + App.form.blackName === "" ? qsTr("Add names") : qsTr("Change")
            color: Theme.accent
            strong: true
        }
    }

    Heading {
        text: qsTr("Play at a real board")
    }

    Pair {
        Start {
            objectName: "diceOnly"
            way: NewGameForm.DiceOnly
            iconName: "dice"
            text: qsTr("Dice only")
            detail: qsTr("Three taps settle a strike")
        }

        Start {
            objectName: "followBoard"
            way: NewGameForm.FollowBoard
            iconName: "table"
            text: qsTr("Follow the board")
            detail: App.form.againstComputer ? App.form.soloPlayers : qsTr("Hiki finds every strike")
        }
    }

    Heading {
        text: qsTr("Play on this screen")
    }

    Pair {
        Start {
            objectName: "twoPlayers"
            way: NewGameForm.TwoPlayers
            iconName: "people"
            text: qsTr("Two players")
            detail: [qsTr("Side by side"), qsTr("Face to face"), qsTr("Pass the device")][App.settings.seating]
        }

        Start {
            objectName: "computer"
            way: NewGameForm.AgainstComputer
            iconName: "computer"
            text: qsTr("Against the computer")
            detail: App.form.soloPlayers
        }
    }

    Way {
        objectName: "startEvening"
        Layout.topMargin: Theme.gap
        large: root.large
        leastHeight: root.rowHeight
        visible: App.savedGames.eveningId === ""
        iconName: "flame"
        text: qsTr("An evening of games")
        detail: qsTr("Hiki keeps the score and says who plays next")
        onTapped: Nav.openSheet("evening/EveningSheet", root, {})
    }
}
