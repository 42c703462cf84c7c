pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Hiki
import Hiki.Models

// White's winning chance through a game, light from below, with a dot at each turning point.
Rectangle {
    id: root

    required property ReviewModel review
    readonly property list<real> chances: review.chances

    function placeOf(step: int): point {
        return Qt.point(width * step / Math.max(1, chances.length - 1), height * (1 - (chances[step] ?? 0.5)));
    }

    function outline(): string {
        // More than a point to a pixel would show nothing more.
        const count = Math.min(chances.length, Math.ceil(width));
        let path = `M 0 ${height}`;
        for (let point = 0; point < count; ++point) {
            const place = placeOf(Math.round(point * (chances.length - 1) / Math.max(1, count - 1)));
            path += ` L ${place.x} ${place.y}`;
        }
        return path + ` L ${width} ${height} Z`;
    }

    color: Theme.blackSide

    SmoothShape {
        anchors.fill: parent

        ShapePath {
            strokeWidth: -1
            fillColor: Theme.whiteSide

            PathSvg {
                path: root.outline()
            }
        }
    }

    Rectangle {
        y: root.height / 2
        width: root.width
        height: Theme.hairline
        color: Theme.darkSquare
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: Theme.outline
    }

    Each {
        model: root.review.turningPoints

        Rectangle {
            required property int step
            required property int grade

            x: root.placeOf(step).x - width / 2
            y: Math.max(0, Math.min(root.placeOf(step).y - height / 2, root.height - height))
            width: 10
            height: width
            radius: width / 2
            color: grade > 0 ? Theme.grades[grade] : Theme.luck
            border.color: Theme.ink
        }
    }
}
