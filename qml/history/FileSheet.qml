pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// A plain file dialog for fingers.
Sheet {
    id: root

    required property FolderList folder
    // Empty where a file is to be opened.
    required property string newName
    required property string suffix
    readonly property bool saving: newName !== ""

    signal chosen(file: url)

    function choose(name: string): void {
        close();
        chosen(folder.urlOf(name, suffix));
    }

    objectName: "fileSheet"

    RowLayout {
        spacing: Theme.gap

        IconButton {
            objectName: "folderAbove"
            enabled: !root.folder.isRoot
            color: Theme.raised
            iconName: "back"
            text: qsTr("The folder above")
            onTapped: root.folder.enter("..")
        }

        NameLabel {
            Layout.fillWidth: true
            elide: Text.ElideLeft
            text: root.folder.path
        }
    }

    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(2 * Theme.touch, Math.min(8 * Theme.row, Nav.stage.height - (root.saving ? 4.5 : 3.3) * Theme.touch))
        model: root.folder.files

        delegate: Pressable {
            id: file

            required property string name
            required property bool isFolder

            objectName: "file " + name
            width: list.width
            text: name
            onTapped: {
                if (isFolder)
                    root.folder.enter(name);
                else if (root.saving)
                    nameField.text = name;
                else
                    root.choose(name);
            }

            Icon {
                x: Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                name: file.isFolder ? "folder" : "note"
                color: file.isFolder ? Theme.accent : Theme.muted
            }

            NameLabel {
                x: Theme.icon + 2 * Theme.gap
                width: file.width - x - Theme.gap
                height: file.height
                elide: Text.ElideMiddle
                text: file.name
                Accessible.ignored: true
            }
        }
    }

    RowLayout {
        visible: root.saving
        spacing: Theme.tight

        TextField {
            id: nameField

            objectName: "fileName"
            Layout.fillWidth: true
            placeholderText: qsTr("The file's name")
            text: root.newName
            inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
        }

        Button {
            objectName: "saveFile"
            enabled: nameField.text.trim() !== ""
            primary: true
            text: qsTr("Save")
            onTapped: root.choose(nameField.text.trim())
        }
    }
}
