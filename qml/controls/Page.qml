import QtQuick
import QtQuick.Templates as T
import Hiki

FocusScope {
    readonly property bool inFront: T.StackView.status === T.StackView.Active
    readonly property bool wide: width > height * 1.1
    // The longer side of a tablet, and its shorter side too, give room for larger things.
    readonly property bool roomy: Math.min(width, height) >= 600

    // What Back and Escape do.
    function goBack(): void {
        Nav.back();
    }

    focus: true
}
