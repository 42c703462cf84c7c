import QtQuick
import QtQuick.Templates as T
import Hiki
import Hiki.Models

// From Qt 6.9 on, this kind of window keeps its content clear of notches and system bars.
T.ApplicationWindow {
    // A record that was named on the command line.
    required property url fileToImport
    readonly property int stepsBack: stack.depth - 1 + (T.Overlay.overlay?.visible ? 1 : 0)

    minimumWidth: 360
    minimumHeight: 360
    title: "Hiki"
    color: Theme.ground
    font.family: Theme.fontFamily
    onColorChanged: App.device.setGround(color)
    onStepsBackChanged: App.device.setStepsBack(stepsBack)
    Component.onCompleted: {
        Nav.stage = stack;
        Nav.open("home/HomePage", {});
        if (String(fileToImport) !== "")
            Nav.open("history/HistoryPage", {
                fileToImport: fileToImport
            });
    }
    onClosing: close => {
        Nav.mayClose = true;
        Nav.closing();
        close.accepted = Nav.mayClose;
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

    Rescue {}

    Connections {
        function onGameOpened(game: GameModel): void {
            stack.showGame(game);
        }

        target: App
    }

    Connections {
        function onLinkOpened(link: string): void {
            Nav.open("evening/LinkPage", {
                link: link
            });
        }

        target: App.device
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
