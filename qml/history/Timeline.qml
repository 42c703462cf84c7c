pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// Scrubs through a game. Once that is reviewed, it is the graph of the winning chance.
T.Slider {
    id: root

    required property Replay replay
    readonly property bool graphed: replay.review.ready
    readonly property real at: leftPadding + availableWidth * replay.step / Math.max(1, to)
    readonly property int whiteChance: Math.round(100 * (replay.review.chances[replay.step] ?? 0))

    objectName: "timeline"
    horizontalPadding: graphed ? Theme.tight : Theme.margin
    to: replay.steps.count
    stepSize: 1
    value: replay.step
    focusPolicy: Qt.TabFocus
    Accessible.name: graphed ? qsTr("White's winning chance: %1 %").arg(whiteChance) : qsTr("Place in the game")
    onMoved: replay.step = Math.round(value)

    Rectangle {
        x: root.leftPadding
        anchors.verticalCenter: parent.verticalCenter
        width: root.availableWidth
        height: 6
        visible: !root.graphed
        radius: height / 2
        color: Theme.outline

        Rectangle {
            width: root.at - parent.x
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }

        Rectangle {
            x: root.at - parent.x - width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: root.pressed ? Theme.icon + Theme.tight : Theme.icon - Theme.tight
            height: width
            radius: width / 2
            color: Theme.accent
        }
    }

    When {
        active: root.graphed

        ChanceGraph {
            x: root.leftPadding
            width: root.availableWidth
            height: root.height
            review: root.replay.review
        }
    }

    Rectangle {
        x: root.at - 1
        z: 1
        width: 2
        height: root.height
        visible: root.graphed
        color: Theme.ember

        Badge {
            objectName: "chance"
            x: root.at > root.width / 2 ? -width - Theme.tight : parent.width + Theme.tight
            y: root.whiteChance > 50 ? parent.height - height - Theme.tight : Theme.tight
            color: Theme.ember
            text: root.whiteChance >= 50 ? qsTr("White %1 %").arg(root.whiteChance) : qsTr("Black %1 %").arg(100 - root.whiteChance)
        }
    }

    FocusRing {
        z: 1
        radius: Theme.tight
        visible: root.visualFocus
    }
}
