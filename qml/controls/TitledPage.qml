import QtQuick
import Hiki

// A page with a title bar. Its children fill the rest.
Page {
    id: root

    property alias title: bar.title
    property alias buttons: extra.data
    default property alias body: area.data

    data: [
        TitleBar {
            id: bar

            x: Theme.tight
            y: Theme.tight
            width: root.width - 2 * x
            onBackTapped: root.goBack()

            Row {
                id: extra
            }
        },
        Item {
            id: area

            anchors.fill: parent
            anchors.topMargin: bar.y + bar.height
        }
    ]
}
