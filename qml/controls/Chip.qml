import QtQuick
import Hiki

Button {
    radius: height / 2
    horizontalPadding: Theme.margin
    Accessible.role: Accessible.CheckBox
    checkable: true
}
