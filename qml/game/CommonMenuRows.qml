import Hiki
import Hiki.Models

// The end of every game's menu.
ColumnBox {
    id: root

    required property Sheet sheet
    required property GameModel game

    MenuRow {
        objectName: "rules"
        sheet: root.sheet
        iconName: "book"
        text: qsTr("Rules")
        detail: root.game.ruleSetNames
        onPicked: {
            App.odds.rules.ids = root.game.ruleIds;
            Nav.open("learn/LearnPage", {
                tab: 1
            });
        }
    }

    MenuRow {
        objectName: "settings"
        sheet: root.sheet
        iconName: "settings"
        text: qsTr("Settings")
        onPicked: Nav.open("settings/SettingsPage", {})
    }

    MenuRow {
        objectName: "home"
        sheet: root.sheet
        iconName: "home"
        text: qsTr("Home")
        onPicked: Nav.home()
    }
}
