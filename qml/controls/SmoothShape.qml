import QtQuick
import QtQuick.Shapes

// A GPU leaves a shape's edges jagged unless it is drawn through a multisampled layer.
Shape {
    layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software
    layer.samples: 4
    layer.smooth: true
}
