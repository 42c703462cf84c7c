pragma Singleton
import QtQuick
import QtQuick.Templates as T
import Hiki.Models

// How any page asks for another, by its path.
QtObject {
    // Where pages and sheets are shown: the window, less its notches and system bars.
    property T.StackView stage
    property bool mayClose

    // The window is about to close. Whatever holds unsaved work saves it, or clears `mayClose`.
    signal closing()
    // The window does these over whatever page is open.
    signal backUp()
    signal restore()
    signal startAfresh()
    signal shareGame(gameId: string)
    signal shareEvening(evening: EveningModel)

    function open(path: string, properties: var): void {
        stage.push(Qt.resolvedUrl(path + ".qml"), properties);
    }

    // The sheet lasts until it is closed or its owner goes, so a page opens without making it.
    function openSheet(path: string, owner: Item, properties: var): void {
        const sheet = Qt.createComponent(path + ".qml").createObject(owner, Object.assign(properties, {
            temporary: true
        })) as T.Popup;
        sheet.open();
    }

    function back(): void {
        stage.pop();
    }

    function home(): void {
        stage.pop(null);
    }
}
