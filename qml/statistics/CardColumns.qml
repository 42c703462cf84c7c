pragma ComponentBehavior: Bound

import QtQuick
import Hiki
import Hiki.Models

// The cards in one column or two. Each goes to the column that is shorter so far.
Item {
    id: root

    required property StatisticsModel statistics
    readonly property int columns: width >= Theme.twoColumns ? 2 : 1
    readonly property int spacing: Theme.gap + Theme.tight
    readonly property real cardWidth: (width - (columns - 1) * spacing) / columns

    function arrange(): void {
        const heights = new Array(columns).fill(0);
        for (let index = 0; index < cards.count; ++index) {
            const card = cards.itemAt(index);
            if (!card)
                continue;
            const column = heights.indexOf(Math.min(...heights));
            card.x = column * (cardWidth + spacing);
            card.y = heights[column];
            heights[column] += card.height + spacing;
        }
        implicitHeight = Math.max(...heights);
    }

    onCardWidthChanged: arrange()

    Each {
        id: cards

        model: root.statistics.cards
        onCountChanged: root.arrange()

        ChartCard {
            id: card

            width: root.cardWidth
            onHeightChanged: root.arrange()
            onFollowed: (entry, point) => root.statistics.follow(card.key, entry, point)
        }
    }
}
