// The cards about how long games last.

#include "app/models/statistics/card_maker.h"

#include <cmath>
#include <numeric>

namespace hiki {
namespace {

constexpr int LengthBinsInAColumn = 2;

/// Those whose length is counted.
history::Filter lasting(history::Filter games, int fewest = 0,
                        int most = std::numeric_limits<int>::max()) {
    games.turns = {fewest, most};
    games.finishedOnly = true;
    return games;
}

} // namespace

StatisticsCard CardMaker::lengthByRuleSet() const {
    StatisticsCard card{
        .key = "ruleLengths", .kind = chart_kind::Ranges, .title = tr("Game length by rule set")};
    constexpr double Step = 20;
    double longest = Step;
    for (const auto& [id, group] : m_statistics.byRuleSet) {
        const history::Lengths& lengths = group.lengths;
        if (lengths.turns.count() == 0)
            continue;
        const auto range = lengths.meanInterval();
        const QString name = nameOfRuleSet(id);
        const auto games = lengths.turns.count();
        card.entries.push_back(
            {.label = name,
             .value = tr("%n turn(s)", nullptr, qRound(lengths.turns.value())),
             .detail = range ? tr("%n game(s)", nullptr, games)
                             : tr("%n game(s) · too few to tell", nullptr, games),
             .margin = range ? tr("In the long run %1").arg(spanOf(*range)) : "",
             .level = lengths.turns.value(),
             .beside = -1,
             .low = range ? range->low : 0,
             .high = range ? range->high : std::numeric_limits<double>::infinity(),
             .uncertain = !range,
             .link = linkTo(lasting(gamesUnder(id)), name)});
        longest = std::max(longest,
                           Step * std::ceil((range ? range->high : lengths.turns.value()) / Step));
    }
    for (ChartRow& row : card.entries) {
        for (double* value : {&row.level, &row.low, &row.high})
            *value = std::min(1.0, *value / longest);
    }
    card.promise = tr("This fills in as games with a board are finished.");
    card.axis = {"0", number(qRound(longest / 2)), number(qRound(longest))};
    card.note = tr("The band shows where the average may settle.");
    return card;
}

StatisticsCard CardMaker::lengths() const {
    using history::Lengths;
    StatisticsCard card{
        .key = "lengths", .kind = chart_kind::Columns, .title = tr("Turns in a game")};
    const Lengths& all = m_statistics.all.lengths;
    card.promise = tr("This fills in as games with a board are finished.");
    if (all.turns.count() == 0)
        return card;
    double tallest = 0;
    for (int first = 0; first < Lengths::BinCount; first += LengthBinsInAColumn) {
        const int last = std::min(first + LengthBinsInAColumn, Lengths::BinCount) - 1;
        const qint64 count = std::reduce(all.bins.begin() + first, all.bins.begin() + last + 1);
        const int fewest = Lengths::turnsOfBin(first).first;
        const int most = Lengths::turnsOfBin(last).second;
        const bool isOpen = last == Lengths::BinCount - 1;
        ChartRow column{.label = number(fewest) + (isOpen ? QString("+") : u'–' + number(most)),
                        .value = number(count),
                        .level = static_cast<double>(count),
                        .beside = -1,
                        .uncertain = all.turns.count() < FewestTellingGames};
        if (count > 0)
            column.link = linkTo(lasting(m_filter, fewest, most), tr("%1 turns").arg(column.label));
        tallest = std::max(tallest, column.level);
        card.entries.push_back(std::move(column));
    }
    for (ChartRow& column : card.entries)
        column.level /= tallest;
    card.note = tr("The number of finished games of each length. A turn is one player's move or "
                   "volley.");
    return card;
}

} // namespace hiki
