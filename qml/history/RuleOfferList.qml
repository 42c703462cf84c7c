pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

// Offers to keep the house rules that came with some games.
ColumnBox {
    id: root

    property alias houseRules: offers.houseRules

    visible: offers.rows.count > 0

    RuleOffers {
        id: offers
    }

    Each {
        model: offers.rows

        ColumnBox {
            id: offer

            required property int index
            required property string name
            required property string rule
            required property bool chosen
            required property string problem

            ListRow {
                objectName: "keepRule"
                enabled: !offer.chosen
                iconName: offer.chosen ? "check" : "plus"
                text: (offer.chosen ? qsTr("Kept: %1") : qsTr("Keep the house rule %1")).arg(offer.name)
                detail: offer.rule
                onTapped: offers.keep(offer.index)
            }

            Notice {
                text: offer.problem
            }
        }
    }
}
