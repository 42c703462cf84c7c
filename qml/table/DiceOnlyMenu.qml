import QtQuick
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property GameModel game

    signal namesWanted()

    function finish(winner: int): void {
        close();
        if (winner === 1)
            game.declareDraw();
        else
            game.declareWinner(winner === 0);
    }

    title: qsTr("Menu")

    Heading {
        visible: root.game.canResign
        text: qsTr("End the game: who won?")
    }

    Segmented {
        objectName: "winner"
        visible: root.game.canResign
        options: [root.game.white.name, qsTr("Draw"), root.game.black.name]
        current: -1
        onPicked: index => root.finish(index)
    }

    MenuRow {
        objectName: "names"
        sheet: root
        iconName: "people"
        text: qsTr("Names in this game")
        onPicked: root.namesWanted()
    }

    CommonMenuRows {
        sheet: root
        game: root.game
    }
}
