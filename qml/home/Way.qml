import QtQuick
import QtQuick.Layouts
import Hiki

// A large row of the home page.
ListRow {
    required property bool large

    Layout.preferredWidth: Theme.touch
    Layout.fillHeight: true
    Layout.minimumHeight: Math.max(implicitHeight, large ? 104 : Theme.row)
    titleSize: large ? Theme.headingText : Theme.bodyText
}
