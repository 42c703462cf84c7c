import QtQuick
import QtQuick.Layouts
import Hiki

// A large row of the home page.
ListRow {
    required property bool large
    property int leastHeight: large ? 104 : Theme.row

    Layout.preferredWidth: Theme.touch
    Layout.fillHeight: true
    Layout.minimumHeight: Math.max(implicitHeight, leastHeight)
    titleSize: large ? Theme.headingText : Theme.bodyText
}
