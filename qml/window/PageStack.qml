import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// The open pages. Each is made when it is opened, and destroyed when it is left.
T.StackView {
    readonly property Page page: currentItem as Page

    // A game takes the place of the pages that led to it, so Back from a game leads home, and from
    // a lesson to the lessons.
    function showGame(game: GameModel): void {
        const place = game.lesson ? depth - (page instanceof PlayPage ? 1 : 0) : 1;
        const path = game.state.hasBoard ? "game/GamePage" : "table/DiceOnlyPage";
        const properties = {
            game: game
        };
        // Qt destroys the top page last, but a page may show a model of one below it. Under a
        // blank one they all go from the top down.
        push(blank);
        replace(get(place), Qt.resolvedUrl(`../${path}.qml`), properties);
    }

    objectName: "pages"
    // Until a transition has been set, Qt 6.4 never lets go of a page that is popped.
    popExit: null

    Component {
        id: blank

        Page {}
    }
}
