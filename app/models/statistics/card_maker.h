#pragma once

#include "app/history/game_list.h"
#include "app/history/statistics.h"
#include "app/models/statistics/card.h"
#include "engine/rules/catalog.h"

#include <QLocale>

namespace hiki {

using history::PlayerStatistics;

/// Puts the statistics of some games into words and charts.
class CardMaker {
    Q_DECLARE_TR_FUNCTIONS(CardMaker)

public:
    /// No chart has more lines than this. A filter brings out the others.
    static constexpr std::size_t MostEntries = 50;

    CardMaker(const Catalog& catalog, const history::Statistics& statistics,
              const history::Filter& filter)
        : m_catalog(catalog), m_statistics(statistics), m_filter(filter) {}

    // In story_card.cpp.
    StatisticsCard story(const PlayerStatistics* only,
                         const std::vector<history::RareHit>& hits) const;

    // In result_cards.cpp.
    StatisticsCard overview() const;
    StatisticsCard leaderboard() const;
    StatisticsCard headToHead(const PlayerStatistics* only) const;
    StatisticsCard whiteAgainstBlack() const;
    StatisticsCard resultsByRuleSet() const;
    StatisticsCard overviewOf(const PlayerStatistics& player) const;
    StatisticsCard scoresOf(const PlayerStatistics& player) const;

    // In rating_cards.cpp.
    StatisticsCard ratingHistory(const PlayerStatistics* only) const;

    // In length_cards.cpp.
    StatisticsCard lengthByRuleSet() const;
    StatisticsCard lengths() const;

    // In chance_cards.cpp. With no player they are about everyone.
    StatisticsCard dice(const PlayerStatistics* player, bool real) const;
    StatisticsCard hitsByPlayer() const;
    StatisticsCard hitsByPiece(const PlayerStatistics* player) const;
    StatisticsCard hitsByDistance(const PlayerStatistics* player) const;
    static StatisticsCard rareHits(const std::vector<history::RareHit>& hits);
    /// These two have no entries before the first review.
    StatisticsCard luck(const PlayerStatistics* only) const;
    StatisticsCard skill(const PlayerStatistics* only) const;

    /// The filter's games that this player took part in.
    history::Filter gamesOf(const PlayerStatistics* player) const;
    static QString ratingOf(const PlayerStatistics& player);
    /// Wins and losses, as "7–3".
    static QString recordOf(const history::Score& score);

private:
    /// With fewer finished games a bar is drawn faint.
    static constexpr qint64 FewestTellingGames = 10;

    /// Everyone, or only that player.
    std::vector<const PlayerStatistics*> playersOr(const PlayerStatistics* only) const;
    const history::StrikeSums& tallyOf(const PlayerStatistics* player) const;
    static history::Filter finishedOf(history::Filter games);
    /// Those that the player has finished against people.
    history::Filter scoredGamesOf(const PlayerStatistics* player) const;
    history::Filter gamesUnder(const QString& ruleSet) const;
    QString nameOfRuleSet(const QString& id) const;
    ChartLink linkToRatedGames(const PlayerStatistics& player) const;
    std::optional<ChartRow> standingSentence(const PlayerStatistics* only) const;
    std::optional<ChartRow> formSentence(const PlayerStatistics* only) const;
    std::optional<ChartRow> nemesisSentence(const PlayerStatistics* only) const;
    static std::optional<ChartRow> luckiestSentence(const PlayerStatistics* only,
                                                    const std::vector<history::RareHit>& hits);
    std::optional<ChartRow> diceSentence(const PlayerStatistics* only, bool real) const;
    ChartRow ratingLine(const PlayerStatistics& player) const;
    StatisticsCard reviewCard(StatisticsCard card, const PlayerStatistics* only,
                              Mean PlayerStatistics::*sample, bool centred) const;

    static ChartRow scoreRow(const QString& label, const history::Score& score, ChartLink link);
    static ChartRow sidesRow(const QString& label, const history::Score& score, ChartLink link);
    static ChartRow hitsRow(const QString& label, const history::Hits& hits, ChartLink link);
    static StatisticsCard hitsCard(const char* key, const QString& title,
                                   std::vector<ChartRow> entries);
    static QString spanOf(Interval counts);
    static QString diceVerdict(const history::Faces& faces, bool real);
    /// The link to some games. A player's name, if there is one, leads its caption.
    static ChartLink linkTo(const history::Filter& games, const QString& caption,
                            const PlayerStatistics* player = nullptr);
    static QString number(qint64 count) { return QLocale().toString(count); }

    const Catalog& m_catalog;
    const history::Statistics& m_statistics;
    history::Filter m_filter;
};

} // namespace hiki
