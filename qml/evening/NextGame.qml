pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// The proposal for an evening's next game. A tap on a name gives that seat to another.
ColumnBox {
    id: root

    required property EveningModel evening

    component Side: ListRow {
        id: side

        required property bool white

        objectName: white ? "nextWhite" : "nextBlack"
        leftPadding: Theme.touch + Theme.gap + Theme.tight
        text: white ? root.evening.state.nextWhite : root.evening.state.nextBlack
        titleSize: Theme.headingText
        onTapped: root.evening.changeNext(white)

        PieceTile {
            parent: side
            x: Theme.tight
            y: (side.height - height) / 2
            art: side.white ? "white-king" : "black-king"
            size: Theme.touch - Theme.gap
        }
    }

    Heading {
        text: qsTr("Next game")
    }

    RowLayout {
        spacing: Theme.tight

        ColumnBox {
            spacing: Theme.tight

            Side {
                white: true
            }

            Side {
                white: false
            }
        }

        IconButton {
            objectName: "swap"
            iconName: "swap"
            text: qsTr("Swap the colours")
            onTapped: root.evening.swapNext()
        }
    }

    Caption {
        objectName: "bye"
        visible: root.evening.state.bye !== ""
        text: qsTr("%1 sits out this round.").arg(root.evening.state.bye)
    }

    Segmented {
        objectName: "pairing"
        options: [qsTr("Rematch"), qsTr("Winner stays"), qsTr("All play all")]
        current: root.evening.state.pairing
        onPicked: index => root.evening.setPairing(index)
    }

    Segmented {
        objectName: "mode"
        options: [qsTr("On this screen"), qsTr("Follow the board"), qsTr("Dice only")]
        current: root.evening.state.mode
        onPicked: index => root.evening.setMode(index)
    }

    ListRow {
        objectName: "terms"
        iconName: "puzzle"
        text: root.evening.state.terms
        onTapped: Nav.open("setup/RulesPage", {
            choice: root.evening.rules
        })

        Label {
            text: qsTr("Change")
            color: Theme.accent
            strong: true
        }
    }

    Notice {
        text: root.evening.state.canStart || root.evening.state.nextWhite === "" ? "" : qsTr("The computer needs a board in the app.")
    }
}
