import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

Sheet {
    id: root

    required property DiceGame game

    function finish(winner: int): void {
        close();
        if (winner === 1)
            game.courtesies.declareDraw();
        else
            game.courtesies.declareWinner(winner === 0);
    }

    title: qsTr("Menu")
    onAboutToShow: {
        App.form.whiteName = game.whiteName;
        App.form.blackName = game.blackName;
    }
    onAboutToHide: App.applyFormNames()

    Heading {
        visible: !root.game.over
        text: qsTr("End the game: who won?")
    }

    Segmented {
        objectName: "winner"
        visible: !root.game.over
        options: [root.game.white.name, qsTr("Draw"), root.game.black.name]
        current: -1
        onPicked: index => root.finish(index)
    }

    Heading {
        text: qsTr("Players")
    }

    PlayerNames {
        Layout.fillWidth: true
    }

    CommonMenuRows {
        sheet: root
        game: root.game
    }
}
