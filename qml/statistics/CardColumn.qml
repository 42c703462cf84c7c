pragma ComponentBehavior: Bound
import QtQuick
import Hiki
import Hiki.Models

Column {
    id: root

    required property StatisticsModel statistics
    required property RowModel cards

    spacing: Theme.gap + Theme.tight

    Each {
        model: root.cards

        ChartCard {
            id: card

            width: root.width
            onFollowed: (entry, point) => root.statistics.follow(card.key, entry, point)
        }
    }
}
