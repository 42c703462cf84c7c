pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

StudyPage {
    id: root

    required property Analysis analysis
    // The square that was tapped to open it, or -1.
    property int square: -1
    readonly property bool aiming: input.state.aim !== ""

    title: qsTr("Analysis")
    study: analysis.study
    Component.onCompleted: {
        input.tapSquare(square);
        if (input.state.hasSelection)
            App.taps.expectAnother();
    }

    buttons: IconButton {
        objectName: "flip"
        iconName: "rotate"
        text: qsTr("Turn the board")
        onTapped: root.flipped = !root.flipped
    }

    keys: [
        CardButton {
            objectName: "undo"
            visible: !root.aiming
            enabled: root.study.canUndo
            repeats: true
            iconName: "undo"
            text: qsTr("Take back")
            onTapped: root.study.undo()
        },
        CardButton {
            objectName: "endTurn"
            visible: !root.aiming && root.input.state.canEnd
            text: qsTr("End turn")
            onTapped: root.input.endTurn()
        },
        CardButton {
            objectName: "playOn"
            visible: !root.aiming
            iconName: "play"
            text: qsTr("Play from here")
            onTapped: sequel.open()
        },
        CardButton {
            objectName: "asHit"
            visible: root.aiming
            iconName: "hit"
            text: qsTr("Hit")
            onTapped: root.analysis.settle(true)
        },
        CardButton {
            objectName: "asMiss"
            visible: root.aiming
            iconName: "miss"
            text: qsTr("Miss")
            onTapped: root.analysis.settle(false)
        },
        CardButton {
            objectName: "roll"
            visible: root.aiming
            primary: true
            iconName: "dice"
            text: qsTr("Roll")
            onTapped: root.analysis.roll()
        }
    ]

    ChanceBar {
        objectName: "analysisChance"
        whiteChance: root.analysis.whiteChance
    }

    Paragraph {
        objectName: "status"
        text: root.remark || (root.analysis.status + " " + root.analysis.risks).trim()
        size: root.roomy ? Theme.bodyText : Theme.smallText
        color: root.input.state.notice ? Theme.danger : Theme.text
    }

    Each {
        model: root.analysis.candidates

        ListRow {
            id: candidate

            required property int index
            required property string description
            required property string chance
            required property string reason

            objectName: "candidate" + index
            enabled: !root.analysis.thinking
            verticalPadding: root.roomy ? Theme.margin : Theme.tight
            titleSize: root.roomy ? Theme.bodyText : Theme.smallText
            text: description
            detail: reason
            onTapped: root.analysis.takeCandidate(index)

            Label {
                text: candidate.chance
                color: Theme.accent
                strong: true
            }
        }
    }

    Sheet {
        id: sequel

        property bool before: true

        title: qsTr("Play from here")

        Segmented {
            objectName: "playFrom"
            visible: root.analysis.lastAction !== "" && !root.analysis.over
            options: [qsTr("Before %1").arg(root.analysis.lastAction), qsTr("From this board")]
            current: sequel.before ? 0 : 1
            onPicked: index => sequel.before = index === 0
        }

        MenuRow {
            objectName: "againstPerson"
            iconName: "people"
            text: qsTr("Two players")
            detail: qsTr("A new game, which is not rated")
            onPicked: App.playOn(root.analysis, sequel.before, false)
        }

        MenuRow {
            objectName: "againstComputer"
            iconName: "computer"
            text: qsTr("Against the computer")
            detail: sequel.visible && root.analysis.personPlaysWhite(sequel.before) ? qsTr("You play White") : qsTr("You play Black")
            onPicked: App.playOn(root.analysis, sequel.before, true)
        }
    }
}
