import QtQuick
import Hiki
import Hiki.Models

PicturePage {
    id: root

    required property EveningModel evening

    ready: !evening.busy
    status: evening.problem
    Component.onCompleted: evening.readForm()

    Paragraph {
        text: root.evening.state.name
        size: Theme.headingText
        strong: true
    }

    Paragraph {
        text: root.evening.state.verdict
        color: Theme.accent
        strong: true
    }

    Crosstable {
        standings: root.evening.standings
    }

    Paragraph {
        text: root.evening.state.form
        size: Theme.smallText
    }

    Caption {
        visible: root.evening.state.rareHit !== ""
        text: qsTr("The unlikeliest hit: %1").arg(root.evening.state.rareHit)
    }
}
