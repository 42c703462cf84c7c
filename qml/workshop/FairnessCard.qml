import QtQuick
import Hiki
import Hiki.Models

ColumnBox {
    id: root

    required property TrialModel trial

    Heading {
        text: qsTr("Is it fair?")
    }

    Paragraph {
        objectName: "verdict"
        text: root.trial.verdict
    }

    Caption {
        text: root.trial.basis
    }

    ProgressLine {
        visible: root.trial.running
        progress: root.trial.progress
    }

    CardButton {
        objectName: "trial"
        visible: root.trial.progress < 1
        iconName: root.trial.running ? "pause" : "computer"
        text: root.trial.running ? qsTr("Stop") : root.trial.progress > 0 ? qsTr("Play more games") : qsTr("Let the computer try it")
        onTapped: root.trial.running ? root.trial.stop() : root.trial.start()
    }
}
