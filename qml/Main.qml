import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// From Qt 6.9 on, this kind of window keeps its content clear of notches and system bars.
T.ApplicationWindow {
    // A record that was named on the command line.
    required property url fileToImport

    minimumWidth: 360
    minimumHeight: 360
    title: "Hiki"
    color: Theme.ground
    font.family: Theme.fontFamily
    // For Qt's own file dialog, which stands in where the system has none.
    palette {
        window: Theme.ground
        windowText: Theme.text
        base: Theme.surface
        text: Theme.text
        button: Theme.raised
        buttonText: Theme.text
        highlight: Theme.accent
        highlightedText: Theme.accentText
        light: Theme.surface
        midlight: Theme.raised
        mid: Theme.outline
        dark: Theme.outline
    }

    Component.onCompleted: {
        Nav.stage = stack;
        Nav.open("home/HomePage", {});
        if (String(fileToImport) !== "")
            Nav.open("history/HistoryPage", {
                fileToImport: fileToImport
            });
    }
    onClosing: close => {
        // Android's Back key arrives as a request to close.
        if (Qt.platform.os === "android" && stack.depth > 1) {
            close.accepted = false;
            stack.page.goBack();
        } else {
            Nav.mayClose = true;
            Nav.closing();
            close.accepted = Nav.mayClose;
        }
    }

    PageStack {
        id: stack

        anchors.fill: parent
        anchors.topMargin: banner.height
        focus: true
    }

    StorageBanner {
        id: banner

        width: stack.width
    }

    Announcer {}

    Connections {
        function onGameOpened(game: GameModel): void {
            stack.showGame(game);
        }

        target: App
    }

    Shortcut {
        sequences: ["Esc", "Back", "Alt+Left"]
        enabled: stack.depth > 1
        onActivated: stack.page.goBack()
    }

    Shortcut {
        sequence: "F11"
        onActivated: App.settings.fullScreen = !App.settings.fullScreen
    }
}
