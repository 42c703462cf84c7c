#include "app/models/statistics/statistics_model.h"

#include "app/models/statistics/card_maker.h"

namespace hiki {
namespace {

constexpr int ListedRareHits = 5;

void finishCard(StatisticsCard& card) {
    if (card.entries.empty())
        card = {.key = card.key, .kind = card.kind, .title = card.title, .verdict = card.promise};
    if (card.entries.size() > CardMaker::MostEntries) {
        card.entries.resize(CardMaker::MostEntries);
        card.verdict = StatisticsModel::tr(
                           "Only the first %1 are shown. Filter by a player to see the others.")
                           .arg(CardMaker::MostEntries);
    }
    for (ChartRow& entry : card.entries)
        entry.leads = entry.link.has_value();
}

} // namespace

StatisticsModel::StatisticsModel() {
    connect(this, &StatisticsModel::tabChanged, this, &StatisticsModel::showCards);
}

void StatisticsModel::setFilter(GameFilter* filter) {
    m_filter = filter;
    connect(filter, &GameFilter::changed, this, &StatisticsModel::refresh);
    emit changed();
}

void StatisticsModel::refresh() {
    start([filter = m_filter->value()](
              history::Database& database) { return history::statisticsOf(database, filter); },
          [this](const history::Statistics& statistics) {
              m_report = reportOf(statistics);
              showCards();
              emit changed();
          });
}

StatisticsModel::Report StatisticsModel::reportOf(const history::Statistics& statistics) const {
    const auto connection = store().connection();
    history::Database& database = *connection;
    const history::Filter filter = m_filter->value();
    const CardMaker make(catalog(), statistics, filter);
    // Dice and hits are those of the page's player, or else of the filter's.
    const history::PlayerStatistics* player = statistics.find(
        m_player.isEmpty() ? filter.player : history::findPlayer(database, m_player));
    if (!m_player.isEmpty() && player == nullptr)
        return {0, {}};
    const auto hits = history::unlikeliestHits(database, make.gamesOf(player), ListedRareHits);
    const StatisticsCard rareHits = CardMaker::rareHits(hits);

    Report report{static_cast<int>(statistics.all.score.games())};
    const history::PlayerStatistics* only = m_player.isEmpty() ? nullptr : player;
    if (only == nullptr) {
        report.tabs = {{make.leaderboard(), make.ratingHistory(nullptr), make.overview()},
                       {make.headToHead(player), make.whiteAgainstBlack()},
                       {make.resultsByRuleSet(), make.lengthByRuleSet(), make.lengths()},
                       {make.dice(player, false), make.dice(player, true), make.hitsByPlayer(),
                        make.hitsByPiece(player), make.hitsByDistance(player), rareHits}};
    } else {
        report.tabs = {{make.headToHead(only), make.overviewOf(*only), make.ratingHistory(only),
                        make.scoresOf(*only), make.hitsByPiece(only), make.hitsByDistance(only),
                        rareHits}};
    }
    std::vector<StatisticsCard>& first = report.tabs.front();
    for (const StatisticsCard& card :
         {make.story(player, hits), make.luck(only), make.skill(only)}) {
        if (!card.entries.empty())
            first.insert(card.kind == chart_kind::Sentences ? first.begin() : first.end(), card);
    }
    for (std::vector<StatisticsCard>& cards : report.tabs)
        std::ranges::for_each(cards, finishCard);
    return report;
}

void StatisticsModel::showCards() {
    std::vector<CardRow> rows;
    if (m_report.games > 0 && m_tab >= 0 && m_tab < std::ssize(m_report.tabs)) {
        for (const StatisticsCard& card : m_report.tabs[m_tab]) {
            Rows<ChartRow>& entries = m_entries[card.key];
            entries.set(card.entries);
            rows.push_back({card.key, card.kind, card.title, card.verdict, card.note, card.axis,
                            card.dates, &entries});
        }
    }
    m_cards.set(std::move(rows));
}

void StatisticsModel::follow(const QString& card, int entry, int point) {
    const std::vector<ChartRow>& entries = m_entries[card].rows();
    if (entry < 0 || entry >= std::ssize(entries) || !entries[entry].link)
        return;
    ChartLink link = *entries[entry].link;
    link.games.firstPlace = entries[entry].places.value(point, link.games.firstPlace);
    link.games.lastPlace = entries[entry].places.value(point, link.games.lastPlace);
    switch (link.target) {
    case ChartLink::Target::Player: emit playerWanted(link.name); break;
    case ChartLink::Target::Strike: emit strikeWanted(link.name, link.eventCount); break;
    case ChartLink::Target::Games:
        m_wanted.assign(link.games, link.name);
        emit gamesWanted(&m_wanted);
    }
}

} // namespace hiki
