import QtQuick
import QtQuick.Shapes

// A GPU leaves a shape's edges jagged, so it is drawn large and scaled down. With multisampling Qt
// would make WebGL warn.
Shape {
    readonly property real fineness: Math.max(2, Screen.devicePixelRatio)

    layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
    layer.textureSize: Qt.size(width * fineness, height * fineness) // qmllint disable
    layer.smooth: true
}
