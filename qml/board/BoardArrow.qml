import QtQuick
import QtQuick.Shapes
import Hiki
import Hiki.Models

Shape {
    id: root

    required property point start
    required property point end
    required property int style
    required property int cell
    readonly property bool bold: style === ArrowStyle.Aim || style === ArrowStyle.Instruction || style === ArrowStyle.Advice
    readonly property real half: cell * (bold ? 0.07 : 0.04)
    readonly property real head: cell * (bold ? 0.32 : 0.22)
    readonly property real tail: cell * 0.26
    readonly property real tip: Math.hypot(end.x - start.x, end.y - start.y) - cell * (bold ? 0.2 : 0.3)
    // Two pieces that threaten each other get a line each, side by side.
    readonly property real angle: Math.atan2(end.y - start.y, end.x - start.x)
    readonly property real aside: style === ArrowStyle.Threat ? cell * 0.2 : 0

    x: start.x - aside * Math.sin(angle)
    y: start.y + aside * Math.cos(angle)
    transformOrigin: Item.TopLeft
    rotation: angle * 180 / Math.PI
    opacity: bold ? 0.85 : style === ArrowStyle.Missed ? 0.3 : 0.8

    ShapePath {
        strokeWidth: -1
        fillColor: {
            switch (root.style) {
            case ArrowStyle.Missed:
                return Theme.ink;
            case ArrowStyle.Threat:
                return Theme.threat;
            case ArrowStyle.Hit:
                return Theme.moss;
            case ArrowStyle.Instruction:
            case ArrowStyle.Advice:
                return Theme.advice;
            }
            return Theme.ember;
        }

        // Under OpenGL, Qt 6.4 leaves a shape of PathLines unfilled.
        PathSvg {
            path: `M ${root.tail} ${-root.half} H ${root.tip - root.head} V ${-root.head * 0.6} L ${root.tip} 0 L ${root.tip - root.head} ${root.head * 0.6} V ${root.half} H ${root.tail} Z`
        }
    }
}
