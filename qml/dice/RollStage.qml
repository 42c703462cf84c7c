import QtQuick
import Hiki
import Hiki.Models

// The dice as they roll, under what is at stake if that is the game.
Card {
    id: root

    required property RollModel roll
    readonly property bool struck: roll.state.hit && !roll.state.tumbling
    readonly property bool low: main.height < 130

    objectName: "rollStage"
    color: Theme.tray
    border.width: stake.visible || struck ? 3 : Theme.hairline
    border.color: struck ? Theme.trayHit : stake.visible ? Theme.trayGlow : Theme.outline

    FittedLabel {
        id: stake

        objectName: "stake"
        x: Theme.gap
        y: root.height > 120 ? Theme.gap : Theme.tight
        width: root.width - 2 * x
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: 8
        text: root.roll.state.stake
        size: root.height > 200 ? Theme.titleText : root.height > 120 ? Theme.headingText : Theme.smallText
        color: Theme.trayGlow
        strong: true
    }

    Item {
        id: main

        // Low, the verdict stands beside the dice and takes the width of two and a half.
        readonly property int dieSize: Math.max(16, Math.min(height / (root.low ? 1.15 : 1.8), width / (dice.span + (root.low ? 2.5 : 0)), stake.visible ? 160 : 110))

        anchors.fill: parent
        anchors.margins: stake.y
        anchors.topMargin: stake.y + (stake.visible ? stake.height : 0)

        RollView {
            id: dice

            x: (main.width - width - (root.low ? main.dieSize * 2.5 : 0)) / 2
            y: (main.height - height - (root.low ? 0 : verdict.height)) / 2
            roll: root.roll
            size: main.dieSize
        }

        Verdict {
            id: verdict

            x: root.low ? dice.x + dice.width + main.dieSize * 0.25 : (main.width - width) / 2
            y: root.low ? (main.height - height) / 2 : dice.y + dice.height + Theme.tight
            roll: root.roll
            size: main.dieSize * (root.low ? 0.42 : 0.48)
        }
    }
}
