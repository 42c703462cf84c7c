import QtQuick
import Hiki
import Hiki.Models

// How the volley came out, until the next turn begins.
Card {
    id: root

    required property GameView view

    color: Theme.tray
    border.width: view.state.outcomeHasHit ? 3 : Theme.hairline
    border.color: view.state.outcomeHasHit ? Theme.trayHit : Theme.outline

    Label {
        objectName: "outcome"
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.bottomMargin: root.height - results.y
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.Fit
        text: root.view.state.outcome
        size: root.view.state.outcomeHasHit ? Theme.titleText : Theme.headingText
        color: root.view.state.outcomeHasHit ? Theme.trayHit : Theme.ivory
        strong: root.view.state.outcomeHasHit
    }

    VolleyResults {
        id: results

        x: Theme.gap
        y: root.height - height - Theme.gap
        width: root.width - 2 * x
        rows: root.view.volley
    }
}
