#pragma once

#include "app/history/game_list.h"
#include "app/history/statistics.h"
#include "app/models/statistics/figures.h"
#include "engine/rules/catalog.h"

#include <QLocale>

namespace hiki {

/// Puts the statistics of some games into words and charts. It runs off the UI thread.
class CardMaker {
    Q_DECLARE_TR_FUNCTIONS(CardMaker)

public:
    using Figures = history::PlayerFigures;
    /// No chart has more lines than this. A filter brings out the others.
    static constexpr std::size_t MostFigures = 50;

    CardMaker(const Catalog& catalog, const history::Statistics& statistics,
              const history::Filter& filter)
        : m_catalog(catalog), m_statistics(statistics), m_filter(filter) {}

    // In result_cards.cpp.
    FigureCard overview() const;
    FigureCard leaderboard() const;
    FigureCard headToHead(const Figures* only) const;
    FigureCard whiteAgainstBlack() const;
    FigureCard resultsByRuleSet() const;
    FigureCard overviewOf(const Figures& player) const;
    FigureCard scoresOf(const Figures& player) const;

    // In rating_cards.cpp.
    FigureCard ratingCourse(const Figures* only) const;

    // In length_cards.cpp.
    FigureCard lengthByRuleSet() const;
    FigureCard lengths() const;

    // In chance_cards.cpp. With no player they are about everyone.
    FigureCard dice(const Figures* player, bool real) const;
    FigureCard hitsByPlayer() const;
    FigureCard hitsByPiece(const Figures* player) const;
    FigureCard hitsByDistance(const Figures* player) const;
    static FigureCard rareHits(const std::vector<history::RareHit>& hits);
    FigureCard luck(const Figures* only) const;
    /// Nothing before the first review.
    std::optional<FigureCard> skill(const Figures* only) const;

    /// The filter's games that this player took part in.
    history::Filter gamesOf(const Figures* player) const;

private:
    /// With fewer finished games a bar is drawn faint.
    static constexpr qint64 FewestTellingGames = 10;

    /// Everyone, or only that player.
    std::vector<const Figures*> playersOr(const Figures* only) const;
    const history::Tally& tallyOf(const Figures* player) const;
    history::Filter gamesUnder(const QString& ruleSet) const;
    QString nameOfRuleSet(const QString& id) const;
    FigureLink linkToRatedGames(const Figures& player) const;
    FigureRow ratingLine(const Figures& player) const;
    FigureCard reviewCard(FigureCard card, const Figures* only, history::Sample Figures::*sample,
                          bool centred) const;

    static FigureRow scoreRow(const QString& label, const history::Score& score, FigureLink link);
    static FigureRow sidesRow(const QString& label, const history::Score& score, FigureLink link);
    static FigureRow hitsRow(const QString& label, const history::Hits& hits, FigureLink link);
    static FigureCard hitsCard(const char* key, const QString& title,
                               std::vector<FigureRow> figures);
    static QString ratingOf(const Figures& player);
    static QString spanOf(Interval counts);
    static QString diceVerdict(const history::Faces& faces);
    /// The link to some games. A player's name, if there is one, leads its caption.
    static FigureLink linkTo(const history::Filter& games, const QString& caption,
                             const Figures* player = nullptr);
    static QString number(qint64 count) { return QLocale().toString(count); }

    const Catalog& m_catalog;
    const history::Statistics& m_statistics;
    history::Filter m_filter;
};

} // namespace hiki
