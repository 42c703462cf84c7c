import QtQuick.Layouts
import Hiki

// Shares a row evenly with its like.
Button {
    Layout.fillWidth: true
    Layout.preferredWidth: Theme.touch
}
