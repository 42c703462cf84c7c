pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// What a player has taken, a kind at a time, and their lead.
Row {
    id: root

    required property PlayerModel player
    required property int size

    objectName: "taken"
    spacing: size / 5

    Each {
        model: root.player.taken

        Row {
            id: kind

            required property string art
            required property int count
            required property string description

            spacing: 1
            Accessible.role: Accessible.Graphic
            Accessible.name: description

            PieceTile {
                art: kind.art
                size: root.size
            }

            Label {
                height: root.size
                visible: kind.count > 1
                text: kind.count
                size: Theme.smallText
                fontSizeMode: Text.VerticalFit
                minimumPixelSize: 8
                muted: true
                Accessible.ignored: true
            }
        }
    }

    Label {
        objectName: "lead"
        height: root.size
        visible: root.player.state.lead > 0
        text: "+" + root.player.state.lead
        size: Theme.smallText
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: 8
        strong: true
    }
}
