import QtQuick
import Hiki

Rectangle {
    radius: Theme.radius
    color: Theme.surface
}
