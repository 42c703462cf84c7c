import QtQuick
import QtQuick.Templates as T
import Hiki

// Holds one page, from before it is opened until it is left.
Loader {
    required property string path
    readonly property Page page: item as Page
    readonly property bool inFront: T.StackView.status === T.StackView.Active

    visible: false
    source: "../" + path + ".qml"
    onInFrontChanged: page.inFront = inFront
}
