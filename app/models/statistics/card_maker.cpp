#include "app/models/statistics/card_maker.h"

#include "app/models/common/wording.h"

namespace hiki {

history::Filter CardMaker::gamesOf(const PlayerStatistics* player) const {
    history::Filter games = m_filter;
    if (player == nullptr || player->player.id == games.player)
        return games;
    // Anyone else in the games of the filter's player is that player's opponent.
    games.opponent = std::exchange(games.player, player->player.id);
    if (games.playerFate == history::Fate::Won)
        games.playerFate = history::Fate::Lost;
    else if (games.playerFate == history::Fate::Lost)
        games.playerFate = history::Fate::Won;
    return games;
}

history::Filter CardMaker::finishedOf(history::Filter games) {
    games.finishedOnly = true;
    return games;
}

history::Filter CardMaker::scoredGamesOf(const PlayerStatistics* player) const {
    history::Filter games = finishedOf(gamesOf(player));
    games.company = history::Company::People;
    return games;
}

history::Filter CardMaker::gamesUnder(const QString& ruleSet) const {
    history::Filter games = m_filter;
    if (ruleSet.isEmpty())
        games.noOtherRuleSets = true;
    else if (!games.ruleSets.contains(ruleSet))
        games.ruleSets << ruleSet;
    return games;
}

std::vector<const PlayerStatistics*> CardMaker::playersOr(const PlayerStatistics* only) const {
    if (only != nullptr)
        return {only};
    std::vector<const PlayerStatistics*> players;
    for (const PlayerStatistics& player : m_statistics.players)
        players.push_back(&player);
    return players;
}

const history::StrikeSums& CardMaker::tallyOf(const PlayerStatistics* player) const {
    return player != nullptr ? player->tally : m_statistics.tally;
}

QString CardMaker::nameOfRuleSet(const QString& id) const {
    return Wording::ruleSets(m_catalog, id.section('#', 0, 0).split(',', Qt::SkipEmptyParts),
                             history::linesOf(m_statistics.byRuleSet.at(id).houseRule));
}

QString CardMaker::recordOf(const history::Score& score) {
    return Wording::span(number(score.wins), number(score.losses));
}

QString CardMaker::spanOf(Interval counts) {
    return Wording::span(number(qRound64(counts.low)), number(qRound64(counts.high)));
}

ChartLink CardMaker::linkTo(const history::Filter& games, const QString& caption,
                            const PlayerStatistics* player) {
    return {.name = player != nullptr ? Wording::isolated(player->player.name) + " · " + caption
                                      : caption,
            .games = games};
}

} // namespace hiki
