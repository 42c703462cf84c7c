pragma ComponentBehavior: Bound
import QtQuick
import Hiki

TitledPage {
    id: root

    property int tab: 0
    property bool opened: false

    leadsTo: ["learn/LessonPage"]
    title: qsTr("Rules")
    onInFrontChanged: opened = true

    Segmented {
        id: tabs

        objectName: "tabs"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.tight
        width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
        options: [qsTr("Lessons"), qsTr("Rulebook"), qsTr("Odds")]
        current: root.tab
        onPicked: index => root.tab = index
    }

    Each {
        model: 3

        // The other tabs are made between frames once the page is open.
        Loader {
            required property int index

            y: tabs.y + tabs.height + Theme.tight
            width: root.width
            height: parent.height - y
            visible: index === root.tab
            focus: visible
            active: index === root.tab || root.opened
            asynchronous: index !== root.tab
            source: ["LessonMenu.qml", "Rulebook.qml", "OddsSheet.qml"][index]
        }
    }
}
