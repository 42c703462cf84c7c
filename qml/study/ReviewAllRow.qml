import QtQuick
import Hiki
import Hiki.Models

ListRow {
    id: root

    readonly property ReviewQueue queue: App.reviewQueue

    objectName: "reviewAll"
    iconName: queue.running ? "pause" : "chart"
    text: queue.running ? qsTr("Stop reviewing") : qsTr("Review all games")
    detail: queue.running ? qsTr("%L1 of %L2 done").arg(queue.done).arg(queue.total) : queue.outcome || qsTr("In the background, while you do other things")
    chosen: queue.running
    onTapped: queue.running ? queue.stop() : queue.start()
}
