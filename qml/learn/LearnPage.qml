import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

TitledPage {
    id: root

    property int tab: 0

    title: qsTr("Rules")
    T.StackView.onRemoved: App.ruleSets.leaveGame()

    buttons: Button {
        objectName: "workshop"
        color: "transparent"
        iconName: "hint"
        text: qsTr("Invent a rule")
        onTapped: Nav.open("workshop/WorkshopPage", {
            choice: App.form.rules,
            houseRule: ""
        })
    }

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

    Loader {
        y: tabs.y + tabs.height + Theme.tight
        width: root.width
        height: parent.height - y
        focus: true
        source: ["LessonMenu.qml", "Rulebook.qml", "OddsSheet.qml"][root.tab]
    }
}
