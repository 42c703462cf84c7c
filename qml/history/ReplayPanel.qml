import QtQuick
import Hiki
import Hiki.Models

// The report and the steps: side by side where there is room, or else on two tabs.
Item {
    id: root

    required property Replay replay
    // With no room of its own it is only its tabs, until one of them unfolds it upwards.
    required property bool folding
    required property bool practises
    property bool unfolded: false
    property int tab: 0
    readonly property bool abreast: width >= 620 && !folding
    readonly property bool open: !folding || unfolded
    readonly property int tabsHeight: abreast ? 0 : Theme.touch + Theme.tight

    signal picked(step: int)

    // The board shows a step of the list at once, but any other step needs its card.
    function foldReport(): void {
        unfolded = unfolded && tab === 1;
    }

    Segmented {
        objectName: "tabs"
        y: root.folding ? root.height - height : 0
        width: parent.width
        visible: !root.abreast
        options: root.replay.hasBoard ? [qsTr("Review"), qsTr("Turn list")] : [qsTr("Summary"), qsTr("Strikes")]
        current: root.open ? root.tab : -1
        onPicked: index => {
            root.unfolded = root.folding && !(root.unfolded && index === root.tab);
            root.tab = index;
        }
    }

    GameReport {
        id: report

        y: root.folding ? 0 : root.tabsHeight
        width: root.abreast ? (root.width - Theme.gap) / 2 : root.width
        height: root.height - root.tabsHeight
        visible: root.open && (root.abreast || root.tab === 0)
        replay: root.replay
        practises: root.practises
        onPicked: step => root.picked(step)
    }

    StepList {
        x: root.width - width
        y: report.y
        width: report.width
        height: report.height
        visible: root.open && (root.abreast || root.tab === 1)
        replay: root.replay
        onPicked: step => root.picked(step)
    }
}
