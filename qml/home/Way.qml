import QtQuick
import QtQuick.Layouts
import Hiki

// A way to play.
ListRow {
    required property bool large

    Layout.preferredWidth: Theme.touch
    Layout.fillHeight: true
    Layout.minimumHeight: Math.max(implicitHeight, large ? 104 : 64)
    titleSize: large ? Theme.headingText : Theme.bodyText
}
