pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// One side's army: how many of each kind are left. The striker and the victim get a badge.
RowLayout {
    id: root

    required property StrikeCall call
    required property bool white

    Layout.fillHeight: false
    spacing: Theme.tight

    Each {
        model: root.white ? root.call.whitePieces : root.call.blackPieces

        Pressable {
            id: choice

            required property int index
            required property string art
            required property string description
            required property bool striker
            required property bool victim
            required property int count
            required property bool offered

            objectName: art
            Layout.fillWidth: true
            Layout.fillHeight: true
            color: Qt.alpha(root.white ? Theme.darkSquare : Theme.lightSquare, count === 0 ? Theme.disabledOpacity : 1)
            // The others keep their places.
            opacity: offered ? 1 : 0
            enabled: offered
            Accessible.ignored: !offered
            text: description
            checkable: true
            ticked: striker || victim
            onTapped: root.call.tapPiece(root.white, index)

            PieceImage {
                anchors.centerIn: parent
                art: choice.art
                size: Math.min(choice.width, choice.height) * 0.92
                opacity: choice.count === 0 ? Theme.disabledOpacity : 1
            }

            Badge {
                objectName: "left"
                x: choice.width - width - 2
                y: choice.height - height - 2
                size: Math.max(Theme.smallText, choice.height * 0.2)
                visible: !choice.art.endsWith("king")
                text: choice.count
            }

            FocusRing {
                visible: choice.striker || choice.victim
                border.width: 4
                border.color: choice.striker ? Theme.moss : Theme.ember

                IconBadge {
                    size: Theme.icon - 2
                    color: choice.striker ? Theme.moss : Theme.ember
                    iconName: choice.striker ? "strike-arrow" : "target"
                }
            }
        }
    }
}
