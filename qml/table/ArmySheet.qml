pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// For what the strikes do not tell: a promotion, or a count that has gone wrong.
Sheet {
    id: root

    required property GameModel game
    readonly property ArmyEditor armies: game.dice.armies

    title: qsTr("Armies")
    onAboutToShow: armies.open()

    Segmented {
        objectName: "side"
        options: [root.game.white.state.name, root.game.black.state.name]
        current: root.armies.white ? 0 : 1
        onPicked: index => root.armies.white = index === 0
    }

    Heading {
        text: qsTr("A pawn became")
    }

    RowLayout {
        enabled: root.armies.hasPawns
        spacing: Theme.tight

        Each {
            model: 4

            PieceButton {
                required property int index
                readonly property string kind: ["queen", "rook", "bishop", "knight"][index]

                objectName: "promote " + kind
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.row
                label: [qsTr("A queen"), qsTr("A rook"), qsTr("A bishop"), qsTr("A knight")][index]
                art: (root.armies.white ? "white-" : "black-") + kind
                onTapped: {
                    root.armies.promote(4 - index);
                    root.close();
                }
            }
        }
    }

    Heading {
        text: qsTr("On the board")
    }

    Each {
        model: root.armies.counts

        Stepper {
            required property int index
            required property int count
            required label

            objectName: "count" + index
            value: count
            least: 0
            most: root.armies.mostOfAKind
            onEdited: value => root.armies.setCount(index, value)
        }
    }
}
