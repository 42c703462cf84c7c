// The cards about who won.

#include "app/models/common/wording.h"
#include "app/models/statistics/card_maker.h"

namespace hiki {
namespace {

ChartRow tileOf(const QString& label, const QString& value, std::optional<ChartLink> link) {
    return {.label = label, .value = value, .link = std::move(link)};
}

QString winRangeOf(const history::Score& score) {
    const Interval range = score.winRateInterval();
    return Wording::span(QString::number(qRound(range.low * 100)), Wording::percent(range.high));
}

QString streakOf(const history::Streak& streak) {
    switch (streak.fate) {
    case history::Fate::Won: return CardMaker::tr("%n win(s) in a row", nullptr, streak.length);
    case history::Fate::Lost: return CardMaker::tr("%n loss(es) in a row", nullptr, streak.length);
    case history::Fate::Drew: break;
    }
    return CardMaker::tr("%n draw(s) in a row", nullptr, streak.length);
}

} // namespace

ChartRow CardMaker::scoreRow(const QString& label, const history::Score& score, ChartLink link) {
    const Interval range = score.winRateInterval();
    link.games.finishedOnly = true;
    return {.label = label,
            .value = Wording::percent(score.winRate()),
            .detail = tr("%1 won, %2 drawn, %3 lost")
                          .arg(number(score.wins), number(score.draws), number(score.losses)),
            .margin = tr("Win rate %1, in the long run %2")
                          .arg(Wording::percent(score.winRate()), winRangeOf(score)),
            .level = score.winRate(),
            .beside = history::shareOf(score.draws, score.finished()),
            .low = range.low,
            .high = range.high,
            .uncertain = score.finished() < FewestTellingGames,
            .link = std::move(link)};
}

ChartRow CardMaker::sidesRow(const QString& label, const history::Score& score, ChartLink link) {
    ChartRow row = scoreRow(label, score, std::move(link));
    row.detail = tr("White %1, drawn %2, Black %3")
                     .arg(number(score.wins), number(score.draws), number(score.losses));
    return row;
}

StatisticsCard CardMaker::overview() const {
    const history::GroupStatistics& all = m_statistics.all;
    StatisticsCard card{.key = "overview"};
    card.entries = {
        tileOf(tr("Games"), number(all.score.games()), linkTo(m_filter, tr("All games"))),
        tileOf(tr("Finished"), number(all.score.finished()),
               linkTo(finishedOf(m_filter), tr("Finished games"))),
        tileOf(tr("Strikes"), number(m_statistics.tally.total().strikes),
               linkTo(m_filter, tr("All games")))};
    return card;
}

StatisticsCard CardMaker::leaderboard() const {
    StatisticsCard card{
        .key = "leaderboard", .kind = chart_kind::Scores, .title = tr("Leaderboard")};
    for (const PlayerStatistics& player : m_statistics.players) {
        const ChartLink link{ChartLink::Target::Player, player.player.name};
        if (!player.isOnLeaderboard()) {
            card.entries.push_back({.label = player.player.name,
                                    .detail = tr("No finished game against a person yet"),
                                    .beside = -1,
                                    .link = link});
            continue;
        }
        ChartRow row = scoreRow(player.player.name, player.score, link);
        if (player.currentStreak.length > 1)
            row.detail += " · " + streakOf(player.currentStreak);
        if (player.isProvisional() && !m_statistics.players.front().isProvisional())
            row.detail += '\n' + tr("Under ten rated games, so listed last");
        if (player.isProvisional())
            card.verdict = tr("A rating with ? has fewer than ten games behind it.");
        row.value = ratingOf(player);
        row.number = player.rank;
        row.hue = static_cast<int>(player.player.id);
        card.entries.push_back(std::move(row));
    }
    card.promise = tr("Give the players names when you start a game, and they appear here.");
    card.note = tr(
        "The number is an Elo rating, which begins at 1500. The line under a bar shows where the win rate may settle.");
    return card;
}

StatisticsCard CardMaker::headToHead(const PlayerStatistics* only) const {
    struct Pair {
        const PlayerStatistics* one;
        history::PlayerId other;
        history::Score score;
    };
    std::vector<Pair> pairs;
    for (const PlayerStatistics* player : playersOr(only)) {
        for (const auto& [opponent, score] : player->headToHead) {
            const bool leads =
                std::pair(score.wins, opponent) > std::pair(score.losses, player->player.id);
            if (score.finished() > 0 && (leads || only != nullptr))
                pairs.push_back({player, opponent, score});
        }
    }
    std::ranges::stable_sort(pairs, std::greater(),
                             [](const Pair& pair) { return pair.score.finished(); });
    pairs.resize(std::min(pairs.size(), MostEntries + 1));

    StatisticsCard card{
        .key = "headToHead", .kind = chart_kind::Scores, .title = tr("Head to head")};
    for (const Pair& pair : pairs) {
        history::Filter games = gamesOf(pair.one);
        games.opponent = pair.other;
        const QString label = Wording::isolated(pair.one->player.name) + " – " +
                              Wording::isolated(m_statistics.find(pair.other)->player.name);
        card.entries.push_back(scoreRow(label, pair.score, linkTo(games, label)));
        card.entries.back().value = number(pair.score.wins) + " – " + number(pair.score.losses);
    }
    card.promise = tr("Two named players appear here once they have finished a game.");
    card.note = tr("The line under a bar shows where the win rate may settle.");
    return card;
}

StatisticsCard CardMaker::whiteAgainstBlack() const {
    StatisticsCard card{
        .key = "sides", .kind = chart_kind::Sides, .title = tr("White against Black")};
    const history::Score& score = m_statistics.all.score;
    card.promise = tr("This fills in as games are finished.");
    if (score.finished() == 0)
        return card;
    card.entries = {sidesRow(tr("White's wins"), score, linkTo(m_filter, tr("Finished games")))};
    const Interval lead = Mean::ofShare(score.wins, score.wins + score.losses).shareInterval();
    if (m_filter.picksByResult())
        return card;
    if (score.finished() < FewestTellingGames)
        card.verdict = tr("Too few games to tell.");
    else if (lead.low > 0.5)
        card.verdict = tr("White wins more often than chance would explain.");
    else if (lead.high < 0.5)
        card.verdict = tr("Black wins more often than chance would explain.");
    else
        card.verdict = tr("Neither side is ahead by more than chance would explain.");
    return card;
}

StatisticsCard CardMaker::resultsByRuleSet() const {
    StatisticsCard card{
        .key = "ruleResults", .kind = chart_kind::Sides, .title = tr("White's wins by rule set")};
    for (const auto& [id, group] : m_statistics.byRuleSet) {
        const QString name = nameOfRuleSet(id);
        if (group.score.finished() > 0)
            card.entries.push_back(sidesRow(name, group.score, linkTo(gamesUnder(id), name)));
    }
    card.promise = tr("This fills in as games are finished.");
    card.note = tr("A game counts for each rule set that was on. The line under a bar shows "
                   "where White's win rate may settle.");
    return card;
}

StatisticsCard CardMaker::overviewOf(const PlayerStatistics& player) const {
    const history::Filter games = scoredGamesOf(&player);
    const auto fateTile = [&](const QString& label, qint64 count, history::Fate fate) {
        history::Filter some = games;
        some.playerFate = fate;
        return tileOf(label, number(count),
                      count > 0 ? std::optional(linkTo(some, label, &player)) : std::nullopt);
    };
    const auto streakTile = [&](const QString& label, const history::Streak& streak) {
        if (streak.length == 0)
            return tileOf(label, "–", std::nullopt);
        history::Filter some = games;
        some.firstPlace = streak.first;
        some.lastPlace = streak.last;
        return tileOf(label, number(streak.length), linkTo(some, streakOf(streak), &player));
    };
    const QStringList streaks{tr("Wins in a row"), tr("Losses in a row"), tr("Draws in a row")};
    const bool isRated = !player.ratingHistory.empty();
    StatisticsCard card{.key = "overview"};
    card.entries = {tileOf(tr("Rating"), isRated ? ratingOf(player) : "–",
                           isRated ? std::optional(linkToRatedGames(player)) : std::nullopt),
                    streakTile(streaks[indexOf(player.currentStreak.fate)], player.currentStreak),
                    streakTile(tr("Most wins in a row"), player.longestWinStreak),
                    fateTile(tr("Wins"), player.score.wins, history::Fate::Won),
                    fateTile(tr("Draws"), player.score.draws, history::Fate::Drew),
                    fateTile(tr("Losses"), player.score.losses, history::Fate::Lost)};
    return card;
}

StatisticsCard CardMaker::scoresOf(const PlayerStatistics& player) const {
    StatisticsCard card{.key = "scores", .kind = chart_kind::Scores, .title = tr("Win rate")};
    const auto add = [&](const QString& label, const history::Score& score,
                         history::Company company, std::optional<Color> color) {
        history::Filter games = gamesOf(&player);
        games.company = company;
        games.playerColor = color;
        if (score.finished() > 0)
            card.entries.push_back(scoreRow(label, score, linkTo(games, label, &player)));
    };
    add(tr("Against people"), player.score, history::Company::People, {});
    add(tr("As White"), player.scoreAs[Color::White], history::Company::People, Color::White);
    add(tr("As Black"), player.scoreAs[Color::Black], history::Company::People, Color::Black);
    add(tr("Against the computer"), player.againstComputer, history::Company::Computer, {});
    card.promise = tr("This fills in as games are finished.");
    card.note = tr("The line under a bar shows where the win rate may settle.");
    return card;
}

} // namespace hiki
