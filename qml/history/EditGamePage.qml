import QtQuick
import QtQuick.Layouts
import Hiki
import Hiki.Models

// Corrects a stored game, or adds one that was played without the app.
TitledPage {
    id: root

    required property GameEditor editor
    required property string whiteName
    required property string blackName
    readonly property NewGameForm names: App.copyOfForm()

    function goBack(): void {
        leaving.leave();
    }

    function save(): void {
        editor.save(names.whiteName, names.blackName);
    }

    title: editor.adding ? qsTr("Add a game") : qsTr("Edit the game")
    Component.onCompleted: {
        names.whiteName = whiteName;
        names.blackName = blackName;
        App.savedGames.refresh();
    }

    Connections {
        function onSaved(): void {
            if (root.inFront)
                Nav.back();
        }

        target: root.editor
    }

    LeaveQuestion {
        id: leaving

        changed: root.inFront && (root.editor.edited || root.names.whiteName !== root.whiteName || root.names.blackName !== root.blackName)
        onKept: root.save()
    }

    ScrollColumn {
        anchors.fill: parent
        anchors.bottomMargin: footer.room

        PlayerNames {
            form: root.names
            hasWhite: root.editor.whiteIsPerson
            hasBlack: root.editor.blackIsPerson
        }

        Heading {
            text: qsTr("Result")
        }

        Segmented {
            objectName: "result"
            enabled: !root.editor.resultIsFixed
            options: [qsTr("White won"), qsTr("Black won"), qsTr("Draw")]
            current: root.editor.result - 1
            onPicked: index => root.editor.result = index + 1
        }

        Caption {
            visible: root.editor.resultIsFixed
            text: qsTr("A king fell, so the result stays.")
        }

        Toggle {
            objectName: "unfinished"
            visible: !root.editor.adding && !root.editor.resultIsFixed
            text: qsTr("Unfinished")
            value: root.editor.result === 0
            onTapped: root.editor.result = value ? 1 : 0
        }

        Heading {
            text: qsTr("Date and time")
        }

        RowLayout {
            spacing: Theme.tight

            IconButton {
                objectName: "dayBefore"
                color: Theme.raised
                iconName: "back"
                text: qsTr("The day before")
                autoRepeat: true
                onTapped: root.editor.shiftDate(-1)
            }

            TextField {
                objectName: "date"
                Layout.fillWidth: true
                horizontalAlignment: TextInput.AlignHCenter
                placeholderText: qsTr("No date")
                text: root.editor.date
                maximumLength: 20
                inputMethodHints: Qt.ImhPreferNumbers
                onTextEdited: root.editor.date = text
            }

            IconButton {
                objectName: "dayAfter"
                color: Theme.raised
                iconName: "forward"
                text: qsTr("The day after")
                autoRepeat: true
                onTapped: root.editor.shiftDate(1)
            }

            TextField {
                objectName: "time"
                Layout.preferredWidth: Theme.bodyText * 5.5
                horizontalAlignment: TextInput.AlignHCenter
                placeholderText: qsTr("Time")
                text: root.editor.time
                maximumLength: 8
                inputMethodHints: Qt.ImhPreferNumbers
                onTextEdited: root.editor.time = text
            }
        }

        Toggle {
            objectName: "rated"
            text: qsTr("Rated")
            detail: qsTr("Between two named players it moves their ratings.")
            value: root.editor.rated
            onTapped: root.editor.rated = !value
        }

        ChoiceChips {
            title: qsTr("Rule sets")
            choices: root.editor.ruleSets
            onPicked: key => root.editor.toggleRuleSet(key)
        }

        ChoiceChips {
            title: qsTr("Evening")
            choices: root.editor.evenings
            onPicked: key => root.editor.toggleEvening(key)
        }
    }

    Footer {
        id: footer

        problem: root.editor.problem

        CardButton {
            objectName: "save"
            primary: true
            text: qsTr("Save")
            onTapped: root.save()
        }
    }
}
