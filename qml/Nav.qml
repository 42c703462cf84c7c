pragma Singleton
import QtQuick

// How any page asks for another. A page is named by its path, so it is loaded only when opened.
QtObject {
    signal opened(page: url, properties: var, replacing: bool)
    signal closed()
    signal wentHome()

    function open(page: string, properties: var): void {
        opened(Qt.resolvedUrl(page + ".qml"), properties, false);
    }

    function replace(page: string, properties: var): void {
        opened(Qt.resolvedUrl(page + ".qml"), properties, true);
    }

    function back(): void {
        closed();
    }

    function home(): void {
        wentHome();
    }
}
