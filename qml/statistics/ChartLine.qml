import QtQuick
import QtQuick.Shapes
import Hiki

// One player's rating; its properties are roles of ChartRow.
Item {
    id: root

    required property int number
    required property int hue
    required property list<real> xs
    required property list<real> ys
    required property bool uncertain

    function placeOf(point: int): point {
        return Qt.point(width * (xs[point] ?? 0), height * (1 - (ys[point] ?? 0)));
    }

    function distanceOf(point: int, to: point): real {
        return Math.hypot(placeOf(point).x - to.x, placeOf(point).y - to.y);
    }

    function nearestPoint(to: point): int {
        let nearest = 0;
        for (let point = 1; point < xs.length; ++point)
            nearest = distanceOf(point, to) < distanceOf(nearest, to) ? point : nearest;
        return nearest;
    }

    function pathText(): string {
        let path = "";
        for (let point = 0; point < xs.length; ++point)
            path += `${point === 0 ? "M" : "L"} ${placeOf(point).x} ${placeOf(point).y} `;
        return path;
    }

    SmoothShape {
        anchors.fill: parent

        ShapePath {
            strokeWidth: 2.5
            strokeColor: badge.color
            strokeStyle: root.uncertain ? ShapePath.DashLine : ShapePath.SolidLine
            fillColor: "transparent"
            joinStyle: ShapePath.RoundJoin

            PathSvg {
                path: root.pathText()
            }
        }
    }

    RankBadge {
        id: badge

        x: root.placeOf(root.xs.length - 1).x - width / 2
        y: root.placeOf(root.xs.length - 1).y - height / 2
        width: 18
        height: width
        rank: root.number
        hue: root.hue
    }
}
