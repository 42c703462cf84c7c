// The web's Qt is static, and links the QML modules that it finds imported in the program's folder.
import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import QtQuick.Templates

Item {}
