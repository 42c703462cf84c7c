pragma Singleton
import QtQuick

// How any page asks for another. A page is named by its path, so it is loaded only when opened.
QtObject {
    property list<Component> prepared

    signal opened(page: url, properties: var)
    signal closed()
    signal wentHome()

    // Reads the pages of a game in the background, so that the first tap does not wait for them.
    function prepare(): void {
        for (const page of ["table/DiceOnlyPage", "setup/NewGamePage", "game/BoardGamePage"])
            prepared.push(Qt.createComponent(page + ".qml", Component.Asynchronous));
    }

    function open(page: string, properties: var): void {
        opened(Qt.resolvedUrl(page + ".qml"), properties);
    }

    function back(): void {
        closed();
    }

    function home(): void {
        wentHome();
    }
}
