import QtQuick
import QtQuick.Templates as T
import Hiki

// Always there while something lies out of view, since nothing else may say so.
T.ScrollIndicator {
    implicitWidth: 3
    implicitHeight: 3
    visible: size < 0.999

    contentItem: Rectangle {
        radius: 2
        color: Theme.outline
    }
}
