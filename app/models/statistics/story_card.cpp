// The sentences that the statistics lead with.

#include "app/history/findings.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "app/models/statistics/card_maker.h"

namespace hiki {
namespace {

constexpr int ShortestToldStreak = 3;

QString nameOfPlayer(const PlayerStatistics& player) {
    return Wording::name(player.player.name.toStdString());
}

} // namespace

StatisticsCard CardMaker::story(const PlayerStatistics* only,
                                const std::vector<history::RareHit>& hits) const {
    StatisticsCard card{.key = "story", .kind = chart_kind::Sentences};
    // Among games that are picked by their result, who wins is no news.
    const bool tellsOfWins = !m_filter.picksByResult();
    for (const std::optional<ChartRow>& sentence :
         {tellsOfWins ? standingSentence(only) : std::nullopt, formSentence(only),
          tellsOfWins ? nemesisSentence(only) : std::nullopt, luckiestSentence(only, hits),
          diceSentence(only, false), diceSentence(only, true)}) {
        if (sentence)
            card.entries.push_back(*sentence);
    }
    return card;
}

std::optional<ChartRow> CardMaker::standingSentence(const PlayerStatistics* only) const {
    const PlayerStatistics* player = only != nullptr ? only : history::leaderOf(m_statistics);
    if (player == nullptr || !player->isOnLeaderboard())
        return std::nullopt;
    const QString name = nameOfPlayer(*player);
    const auto games = static_cast<int>(player->score.finished());
    const bool isProven = history::isProvenBetter(*player, m_statistics);
    QStringList why;
    if (player->reviewedGames > 0) {
        why << tr("In %n reviewed game(s), %1 played better than the opponent in %2, and rolled "
                  "better in %3.",
                  nullptr, static_cast<int>(player->reviewedGames))
                   .arg(name, number(player->playedBetter), number(player->rolledBetter));
    }
    if (isProven)
        why << tr("So many wins are more than luck.");
    else if (only == nullptr)
        why << tr("A lead of this size can still be luck.");
    return ChartRow{
        .label = (only != nullptr ? tr("%1 has won %2 of %n game(s).", nullptr, games)
                                  : tr("%1 leads, and has won %2 of %n game(s).", nullptr, games))
                     .arg(name, number(player->score.wins)),
        .detail = why.join(' '),
        .art = "crown",
        .link = only != nullptr ? linkTo(scoredGamesOf(player), tr("Finished games"), player)
                                : ChartLink{ChartLink::Target::Player, player->player.name}};
}

std::optional<ChartRow> CardMaker::formSentence(const PlayerStatistics* only) const {
    const PlayerStatistics* best = nullptr;
    for (const PlayerStatistics* player : playersOr(only)) {
        const history::Streak& streak = player->currentStreak;
        if (streak.fate == history::Fate::Won && streak.length >= ShortestToldStreak &&
            (best == nullptr || streak.length > best->currentStreak.length))
            best = player;
    }
    if (best == nullptr)
        return std::nullopt;
    history::Filter games = scoredGamesOf(best);
    games.firstPlace = best->currentStreak.first;
    const QString label =
        tr("%1 is in form, with %n win(s) in a row.", nullptr, best->currentStreak.length)
            .arg(nameOfPlayer(*best));
    return ChartRow{
        .label = label, .art = "flame", .link = linkTo(games, tr("Wins in a row"), best)};
}

std::optional<ChartRow> CardMaker::nemesisSentence(const PlayerStatistics* only) const {
    std::optional<ChartRow> worst;
    qint64 furthest = 0;
    for (const PlayerStatistics* player : playersOr(only)) {
        const PlayerStatistics* nemesis = m_statistics.find(history::nemesisOf(*player));
        const history::Score score =
            nemesis != nullptr ? player->headToHead.at(nemesis->player.id) : history::Score();
        if (score.losses - score.wins <= furthest)
            continue;
        furthest = score.losses - score.wins;
        history::Filter games = scoredGamesOf(player);
        games.opponent = nemesis->player.id;
        worst = {.label = tr("%1's nemesis is %2, %3.")
                              .arg(nameOfPlayer(*player), nameOfPlayer(*nemesis), recordOf(score)),
                 .art = "target",
                 .link = linkTo(games, nameOfPlayer(*player) + " – " + nameOfPlayer(*nemesis))};
    }
    return worst;
}

std::optional<ChartRow> CardMaker::luckiestSentence(const PlayerStatistics* only,
                                                    const std::vector<history::RareHit>& hits) {
    if (hits.empty())
        return std::nullopt;
    const history::RareHit& hit = hits.front();
    return ChartRow{.label = (only != nullptr ? tr("%1's luckiest hit came at %2.")
                                              : tr("The luckiest hit is %1's, at %2."))
                                 .arg(Wording::player(headerOf(hit.game), hit.side),
                                      Wording::oneIn(hit.need.chance())),
                    .detail = Wording::capitalized(Wording::piece({hit.side, hit.striker})) +
                              " → " + Wording::piece({opponentOf(hit.side), hit.victim}) + " · " +
                              GameWording::date(hit.game.date),
                    .art = "hit",
                    .link = rareHits(hits).entries.front().link};
}

std::optional<ChartRow> CardMaker::diceSentence(const PlayerStatistics* only, bool real) const {
    const history::Faces& faces = real ? tallyOf(only).realDice : tallyOf(only).appDice;
    if (faces.total() == 0)
        return std::nullopt;
    return ChartRow{
        .label = diceVerdict(faces, real),
        .detail =
            only != nullptr
                ? tr("Only %2's rolls: %1 dice").arg(number(faces.total()), nameOfPlayer(*only))
                : tr("Dice rolled: %1").arg(number(faces.total())),
        .art = "dice"};
}

} // namespace hiki
