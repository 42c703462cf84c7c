pragma Singleton
import QtQuick

// How any page asks for another, by its path.
QtObject {
    // Where pages and sheets are shown: the window, less its notches and system bars.
    property Item stage

    signal open(path: string, properties: var)
    signal back()
    signal home()
}
