pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// A square's wood, its marks under the pieces, and its part in the input.
Rectangle {
    id: root

    required property int index
    required property string description
    required property bool selected
    required property bool movable
    required property bool moveTarget
    required property bool dangerous
    required property bool trail
    required property bool strikeTarget
    property bool interactive: false
    property int upright: 0
    readonly property bool isPalm: Math.max(tap.point.ellipseDiameters.width, tap.point.ellipseDiameters.height) > Theme.palmSize
    // A tap's point is gone by the time it is reported, so a palm is noted as it lands.
    property bool touchedByPalm: false

    signal tapped()
    signal dragStarted()
    signal dragMoved(position: point)
    signal dragEnded(dropped: bool)

    objectName: "square" + index
    color: (index + Math.floor(index / 8)) % 2 === 0 ? Theme.darkSquare : Theme.lightSquare
    Accessible.role: interactive ? Accessible.Button : Accessible.Cell
    Accessible.name: description
    Accessible.selected: selected
    Accessible.onPressAction: tapped()
    onIsPalmChanged: touchedByPalm = touchedByPalm || isPalm

    Rectangle {
        anchors.fill: parent
        visible: root.selected || root.trail
        color: root.selected ? Theme.selectWash : Theme.trailWash
    }

    Rectangle {
        readonly property bool ring: root.strikeTarget

        anchors.centerIn: parent
        visible: root.moveTarget && !root.dangerous || ring
        width: root.width * (ring ? 0.96 : 0.28)
        height: width
        radius: width / 2
        color: ring ? "transparent" : Theme.moveDot
        border.width: ring ? Math.max(2, root.width * 0.06) : 0
        border.color: Theme.ember
    }

    When {
        active: root.dangerous

        Rectangle {
            anchors.centerIn: parent
            width: Math.round(root.width * 0.2) * 2
            height: width
            rotation: 45
            radius: width / 6
            color: Theme.ember

            Label {
                anchors.centerIn: parent
                rotation: root.upright - 45
                text: "!"
                size: parent.width * 0.8
                color: Theme.ivory
                strong: true
                Accessible.ignored: true
            }
        }
    }

    TapHandler {
        id: tap

        enabled: root.interactive
        gesturePolicy: TapHandler.ReleaseWithinBounds
        longPressThreshold: 1.5
        onPressedChanged: {
            if (pressed)
                root.touchedByPalm = root.isPalm;
        }
        onTapped: {
            if (!root.touchedByPalm && !App.taps.doubled)
                root.tapped();
        }
    }

    DragHandler {
        enabled: root.interactive && (root.movable || active)
        target: null
        onCentroidChanged: {
            if (active)
                root.dragMoved(centroid.position);
        }
        onActiveChanged: {
            if (active && !root.touchedByPalm) {
                root.dragStarted();
                root.dragMoved(centroid.position);
            } else if (!active) {
                root.dragEnded(!root.touchedByPalm && !App.taps.wasCancelled());
            }
        }
    }
}
