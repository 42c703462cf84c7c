import QtQuick
import Hiki

// One die of the roll being shown. The faces that flash by are for show: the roll is already made.
Item {
    id: root

    required property int index
    required property int face
    required property int target
    required property int size
    // In milliseconds: how long it has been in the air, and how long it has left.
    required property real flown
    required property real toFly
    // Whether the outcome is known, and with it which dice fell short.
    required property bool judged
    readonly property bool landed: toFly <= 0
    readonly property bool enough: face >= target
    readonly property real unrest: Math.min(1, Math.max(0, toFly) / Math.max(1, Theme.slide))

    width: size
    height: size

    Die {
        y: -Math.abs(Math.sin(root.flown / 70 + root.index)) * root.unrest * root.size * 0.16
        size: root.size
        face: root.landed ? root.face : (Math.floor(root.flown / 60) * 5 + root.index * 2) % 6 + 1
        rotation: root.landed ? 0 : root.toFly * (root.index % 2 === 0 ? -0.9 : 0.7)
        scale: 1 - root.unrest * 0.3
        opacity: root.judged && !root.enough ? 0.6 : 1 - root.unrest * 0.35
        pipColor: root.landed && (root.judged ? root.enough : root.face === 6) ? Theme.moss : Theme.ink
        Accessible.ignored: !root.landed
    }

    IconBadge {
        x: root.size - width * 0.8
        y: x
        size: Math.round(root.size * 0.17) * 2
        visible: root.judged
        color: root.enough ? Theme.moss : Theme.ember
        iconName: root.enough ? "check" : "close"
    }
}
