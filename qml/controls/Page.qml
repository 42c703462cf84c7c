import QtQuick
import Hiki

// A page may be made long before it is shown, so it starts its work when it comes to the front.
FocusScope {
    property bool inFront: false
    // The paths of the pages that it is likely to open, the likeliest first.
    property list<string> leadsTo
    readonly property bool wide: width > height * 1.1
    // The longer side of a tablet, and its shorter side too, give room for larger things.
    readonly property bool roomy: Math.min(width, height) >= 600

    // What Back and Escape do.
    function goBack(): void {
        Nav.back();
    }

    focus: true
}
