import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// From Qt 6.9 on, this kind of window keeps its content clear of notches and system bars.
T.ApplicationWindow {
    id: window

    // A record that was named on the command line.
    required property url fileToImport
    readonly property Page page: stack.currentItem as Page

    // A game takes the place of the pages that led to it, so Back from a game leads home.
    function showGame(path: string): void {
        stack.pop(null, T.StackView.Immediate);
        Nav.open(path, {});
    }

    width: 1280
    height: 800
    minimumWidth: 360
    minimumHeight: 360
    title: "Hiki"
    color: Theme.ground
    font.family: Theme.fontFamily

    Component.onCompleted: {
        if (String(fileToImport) !== "")
            Nav.open("history/HistoryPage", {
                fileToImport: fileToImport
            });
    }
    onClosing: close => {
        // Android's Back key arrives as a request to close.
        if (Qt.platform.os === "android" && stack.depth > 1) {
            close.accepted = false;
            page.goBack();
        } else if (!banner.mayQuit()) {
            close.accepted = false;
        }
    }

    T.StackView {
        id: stack

        anchors.fill: parent
        anchors.topMargin: banner.height
        focus: true
        initialItem: HomePage {}
        // Until a transition has been set, Qt 6.4 never destroys a page that is popped.
        popExit: null
    }

    StorageBanner {
        id: banner

        width: stack.width
    }

    Announcer {}

    Timer {
        interval: Theme.afterStart
        running: true
        onTriggered: Nav.prepare()
    }

    Connections {
        function onOpened(page: url, properties: var): void {
            stack.push(page, properties);
        }

        function onClosed(): void {
            stack.pop();
        }

        function onWentHome(): void {
            stack.pop(null);
        }

        target: Nav
    }

    Connections {
        function onBoardGameOpened(): void {
            window.showGame("game/BoardGamePage");
        }

        function onDiceGameOpened(): void {
            window.showGame("table/DiceOnlyPage");
        }

        target: App
    }

    Shortcut {
        sequences: ["Esc", "Back", "Alt+Left"]
        enabled: stack.depth > 1
        onActivated: window.page.goBack()
    }

    Shortcut {
        sequence: "F11"
        onActivated: App.settings.fullScreen = !App.settings.fullScreen
    }
}
