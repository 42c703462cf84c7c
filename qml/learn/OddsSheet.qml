import QtQuick
import Hiki
import Hiki.Models

ScrollColumn {
    OddsGrid {
        table: App.odds
        emptyText: qsTr("No such strike can be made at this distance.")
    }

    Heading {
        text: qsTr("Rule sets")
    }

    RuleSetCards {
        choice: App.ruleSets
    }
}
