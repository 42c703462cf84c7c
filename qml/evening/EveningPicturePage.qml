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
        text: root.evening.name
        size: Theme.headingText
        strong: true
    }

    Paragraph {
        text: root.evening.verdict
        color: Theme.accent
        strong: true
    }

    Crosstable {
        standings: root.evening.standings
    }

    Paragraph {
        text: root.evening.form
        size: Theme.smallText
    }

    Paragraph {
        visible: root.evening.rareHit !== ""
        text: qsTr("The unlikeliest hit: %1").arg(root.evening.rareHit)
        size: Theme.smallText
        muted: true
    }
}
