pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

Flow {
    id: root

    required property list<string> chosen
    readonly property list<string> names: App.savedGames.recentNames

    signal picked(name: string)

    objectName: "recentNames"
    Layout.fillWidth: true
    visible: names.length > 0
    spacing: Theme.tight

    Each {
        model: root.names.length

        Chip {
            required property int index

            width: Math.min(implicitWidth, root.width)
            text: root.names[index] ?? ""
            chosen: root.chosen.indexOf(text) >= 0
            onTapped: root.picked(text)
        }
    }
}
