import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A card of its children, to be saved or copied as a picture.
TitledPage {
    id: root

    // Whether all that the card shows is there.
    required property bool ready
    property string status
    readonly property int pictureWidth: 1080
    default property alias lines: column.data

    function grab(toFile: bool): void {
        card.grabToImage(grabbed => {
            flow.transfer.setPicture(grabbed);
            if (toFile)
                flow.savePicture();
            else
                flow.transfer.copyPicture();
        }, Qt.size(pictureWidth, Math.round(pictureWidth * card.height / card.width)));
    }

    title: qsTr("Share as a picture")

    body: [
        ScrollColumn {
            anchors.fill: parent
            anchors.bottomMargin: footer.room
            widest: 420

            Caption {
                text: root.status
            }

            Rectangle {
                id: card

                objectName: "picture"
                Layout.fillWidth: true
                implicitHeight: column.height + signature.height + 2 * Theme.margin
                color: Theme.ground
                border.color: Theme.outline

                ColumnLayout {
                    id: column

                    x: Theme.margin
                    y: Theme.margin
                    width: card.width - 2 * x
                    spacing: Theme.gap
                }

                Label {
                    id: signature

                    x: card.width - width - Theme.margin
                    y: card.height - height - Theme.gap
                    text: "Hiki"
                    color: Theme.accent
                    strong: true
                }
            }
        },
        Footer {
            id: footer

            enabled: root.ready

            CardButton {
                objectName: "copyPicture"
                visible: App.device.hasClipboard
                iconName: "copy"
                text: qsTr("Copy")
                onTapped: root.grab(false)
            }

            CardButton {
                objectName: "savePicture"
                primary: true
                iconName: "export"
                text: qsTr("Save")
                onTapped: root.grab(true)
            }
        },
        TransferFlow {
            id: flow
        }
    ]
}
