pragma Singleton
import QtQuick

// How any page asks for another, by its path.
QtObject {
    // Where pages and sheets are shown: the window, less its notches and system bars.
    property Item stage
    property bool mayClose

    signal open(path: string, properties: var)
    signal back()
    signal home()
    // The window is about to close. Whatever holds unsaved work saves it, or clears `mayClose`.
    signal closing()
}
