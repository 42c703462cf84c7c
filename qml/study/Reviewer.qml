import QtQuick
import Hiki
import Hiki.Models

// Reviews the newest games while it is `wanted` and the app is in sight, and says so.
Caption {
    id: root

    required property bool wanted
    readonly property ReviewQueue queue: ReviewQueue {
        active: root.wanted && App.device.inForeground
        onReviewed: root.reviewed()
    }

    signal reviewed()

    objectName: "reviewing"
    text: queue.waiting > 0 ? qsTr("Reviewing the latest games: %n to go", "", queue.waiting) : queue.problem
    horizontalAlignment: Text.AlignHCenter
}
