// The cards about who won, and how long it took.

#include "app/models/common/wording.h"
#include "app/models/statistics/card_maker.h"

#include <cmath>
#include <numeric>

namespace hiki {
namespace {

/// With fewer finished games a bar is drawn faint.
constexpr qint64 FewestTellingGames = 10;
constexpr std::size_t MostRatingLines = 5;
constexpr qsizetype MostRatingPoints = 200;
constexpr int LengthBinsInAColumn = 2;

double shareOf(qint64 part, qint64 whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

history::Filter amongPeople(history::Filter games) {
    games.company = history::Company::People;
    return games;
}

history::Filter finishedOf(history::Filter games) {
    games.finishedOnly = true;
    return games;
}

/// Those whose length is counted.
history::Filter lasting(history::Filter games, int fewest = 0,
                        int most = std::numeric_limits<int>::max()) {
    games.turns = {fewest, most};
    return finishedOf(games);
}

FigureRow tileOf(const QString& label, const QString& value, std::optional<FigureLink> link) {
    return {.label = label, .value = value, .link = std::move(link)};
}

QString winRangeOf(const history::Score& score) {
    const history::Interval range = score.winRateInterval();
    return QString::number(qRound(range.low * 100)) + u'–' + Wording::percent(range.high);
}

QString ratingOf(const history::PlayerFigures& player) {
    return QString::number(qRound(player.rating())) + (player.isProvisional() ? "?" : "");
}

QString streakOf(const history::Streak& streak) {
    switch (streak.fate) {
    case history::Fate::Won: return CardMaker::tr("%n win(s) in a row", nullptr, streak.length);
    case history::Fate::Lost: return CardMaker::tr("%n loss(es) in a row", nullptr, streak.length);
    case history::Fate::Drew: break;
    }
    return CardMaker::tr("%n draw(s) in a row", nullptr, streak.length);
}

/// Turns the ratings into shares of an axis that holds them all, and the games into shares of all
/// that are drawn, in their order.
void scaleCourse(FigureCard& card) {
    constexpr double Step = 20;
    double bottom = history::FirstRating - Step;
    double top = history::FirstRating + Step;
    QList<history::Place> places;
    for (const FigureRow& line : card.figures) {
        places += line.places;
        bottom = std::min(bottom, Step * std::floor(std::ranges::min(line.ys) / Step));
        top = std::max(top, Step * std::ceil(std::ranges::max(line.ys) / Step));
    }
    places.sort();
    places.erase(std::unique(places.begin(), places.end()), places.end());
    for (FigureRow& line : card.figures) {
        for (const history::Place& place : std::as_const(line.places)) {
            const auto rank = std::ranges::lower_bound(places, place) - places.begin();
            line.xs << shareOf(rank + 1, places.size());
        }
        // Every line sets out from the first rating, a step before its first game.
        line.xs.prepend(line.xs.first() - shareOf(1, places.size()));
        line.ys.prepend(history::FirstRating);
        line.places.prepend(history::Place(line.places.first()));
        for (double& rating : line.ys)
            rating = (rating - bottom) / (top - bottom);
    }
    for (const double rating : {bottom, (bottom + top) / 2, top})
        card.axis << QString::number(rating);
}

} // namespace

FigureRow CardMaker::scoreRow(const QString& label, const history::Score& score, FigureLink link) {
    const history::Interval range = score.winRateInterval();
    link.games.finishedOnly = true;
    return {.label = label,
            .value = Wording::percent(score.winRate()),
            .detail = tr("%1 won, %2 drawn, %3 lost · true rate %4")
                          .arg(number(score.wins), number(score.draws), number(score.losses),
                               winRangeOf(score)),
            .level = score.winRate(),
            .beside = shareOf(score.draws, score.finished()),
            .low = range.low,
            .high = range.high,
            .uncertain = score.finished() < FewestTellingGames,
            .link = std::move(link)};
}

FigureRow CardMaker::sidesRow(const QString& label, const history::Score& score, FigureLink link) {
    FigureRow row = scoreRow(label, score, std::move(link));
    row.detail =
        tr("White %1, drawn %2, Black %3 · true rate %4")
            .arg(number(score.wins), number(score.draws), number(score.losses), winRangeOf(score));
    return row;
}

FigureCard CardMaker::overview() const {
    const history::GroupFigures& all = m_statistics.all;
    FigureCard card{.key = "overview"};
    card.figures = {
        tileOf(tr("Games"), number(all.score.games()), linkTo(m_filter, tr("All games"))),
        tileOf(tr("Finished"), number(all.score.finished()),
               linkTo(finishedOf(m_filter), tr("Finished games"))),
        tileOf(tr("Strikes"), number(m_statistics.tally.total().strikes),
               linkTo(m_filter, tr("All games")))};
    return card;
}

FigureCard CardMaker::leaderboard() const {
    FigureCard card{.key = "leaderboard", .kind = chart_kind::Scores, .title = tr("Leaderboard")};
    for (const Figures& player : m_statistics.players) {
        const FigureLink link{FigureLink::Target::Player, player.player.name};
        if (!player.isOnLeaderboard()) {
            card.figures.push_back({.label = player.player.name,
                                    .detail = tr("No finished game against a person yet"),
                                    .beside = -1,
                                    .link = link});
            continue;
        }
        FigureRow row = scoreRow(player.player.name, player.score, link);
        row.detail = tr("%1 won, %2 drawn, %3 lost")
                         .arg(number(player.score.wins), number(player.score.draws),
                              number(player.score.losses));
        if (player.currentStreak.length > 1)
            row.detail += " · " + streakOf(player.currentStreak);
        row.detail +=
            '\n' + tr("Win rate %1 · true rate %2").arg(row.value, winRangeOf(player.score));
        row.value = ratingOf(player);
        row.number = static_cast<int>(card.figures.size()) + 1;
        card.figures.push_back(std::move(row));
    }
    if (card.figures.empty()) {
        card.verdict = tr("Give the players names when you start a game, and they appear here.");
    } else {
        card.note = tr("Ranked by Elo rating; a question mark means fewer than ten rated games. "
                       "The line under a bar shows where the true win rate may lie.");
    }
    return card;
}

FigureRow CardMaker::ratingLine(const Figures& player) const {
    // As a rating knows only these filters, so do its games.
    const history::Filter games{.player = player.player.id,
                                .finishedOnly = true,
                                .company = history::Company::People,
                                .ruleSets = m_filter.ruleSets,
                                .noOtherRuleSets = m_filter.noOtherRuleSets,
                                .from = m_filter.from,
                                .to = m_filter.to};
    FigureRow line{.label = player.player.name,
                   .value = ratingOf(player),
                   .uncertain = player.isProvisional(),
                   .link = linkTo(games, tr("Rating"), &player)};
    const qsizetype count = std::ssize(player.ratingCourse);
    const qsizetype drawn = std::min(count, MostRatingPoints);
    for (qsizetype point = 1; point <= drawn; ++point) {
        const history::RatingPoint& at = player.ratingCourse[point * count / drawn - 1];
        line.places << at.place;
        line.ys << at.rating;
    }
    return line;
}

FigureCard CardMaker::ratingCourse(const Figures* only) const {
    FigureCard card{.key = "rating", .kind = chart_kind::Course, .title = tr("Rating over time")};
    for (const Figures* player : playersOr(only)) {
        if (player->ratingCourse.empty() || card.figures.size() == MostRatingLines)
            continue;
        card.figures.push_back(ratingLine(*player));
        card.figures.back().number = static_cast<int>(player - m_statistics.players.data()) + 1;
    }
    if (card.figures.empty()) {
        card.verdict = tr("Ratings begin with the first finished game between two named players.");
        return card;
    }
    scaleCourse(card);
    card.note = tr("Game by game. Tap a line for the game at that point. A dashed line has fewer "
                   "than ten games behind it.");
    return card;
}

FigureCard CardMaker::headToHead(const Figures* only) const {
    struct Pair {
        const Figures* one;
        history::PlayerId other;
        history::Score score;
    };
    std::vector<Pair> pairs;
    for (const Figures* player : playersOr(only)) {
        for (const auto& [opponent, score] : player->headToHead) {
            const bool leads =
                std::pair(score.wins, opponent) > std::pair(score.losses, player->player.id);
            if (score.finished() > 0 && (leads || only != nullptr))
                pairs.push_back({player, opponent, score});
        }
    }
    std::ranges::stable_sort(pairs, std::greater(),
                             [](const Pair& pair) { return pair.score.finished(); });
    pairs.resize(std::min(pairs.size(), MostFigures + 1));

    FigureCard card{.key = "headToHead", .kind = chart_kind::Scores, .title = tr("Head to head")};
    for (const Pair& pair : pairs) {
        history::Filter games = gamesOf(pair.one);
        games.opponent = pair.other;
        const QString label =
            pair.one->player.name + " – " + m_statistics.find(pair.other)->player.name;
        card.figures.push_back(scoreRow(label, pair.score, linkTo(games, label)));
        card.figures.back().value = number(pair.score.wins) + " – " + number(pair.score.losses);
    }
    if (card.figures.empty())
        card.verdict = tr("Two named players appear here once they have finished a game.");
    else
        card.note =
            tr("The line under a bar shows where the first player's true win rate may lie.");
    return card;
}

FigureCard CardMaker::whiteAgainstBlack() const {
    FigureCard card{.key = "sides", .kind = chart_kind::Sides, .title = tr("White against Black")};
    const history::Score& score = m_statistics.all.score;
    if (score.finished() == 0) {
        card.verdict = tr("This fills in as games are finished.");
        return card;
    }
    card.figures = {sidesRow(tr("White's wins"), score, linkTo(m_filter, tr("Finished games")))};
    const history::Interval lead =
        history::shareInterval(static_cast<double>(score.wins), score.wins + score.losses);
    if (m_filter.result)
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

FigureCard CardMaker::resultsByRuleSet() const {
    FigureCard card{
        .key = "ruleResults", .kind = chart_kind::Sides, .title = tr("White's wins by rule set")};
    for (const auto& [id, group] : m_statistics.byRuleSet) {
        const QString name = nameOfRuleSet(id);
        if (group.score.finished() > 0)
            card.figures.push_back(sidesRow(name, group.score, linkTo(gamesUnder(id), name)));
    }
    if (card.figures.empty()) {
        card.verdict = tr("This fills in as games are finished.");
    } else {
        card.note = tr("A game counts for each rule set that was on. The line under a bar shows "
                       "where White's true win rate may lie.");
    }
    return card;
}

FigureCard CardMaker::lengthByRuleSet() const {
    FigureCard card{
        .key = "ruleLengths", .kind = chart_kind::Ranges, .title = tr("Game length by rule set")};
    constexpr double Step = 20;
    double longest = Step;
    for (const auto& [id, group] : m_statistics.byRuleSet) {
        const history::Lengths& lengths = group.lengths;
        if (lengths.games == 0)
            continue;
        const auto range = lengths.meanInterval();
        const QString name = nameOfRuleSet(id);
        const auto games = static_cast<int>(lengths.games);
        card.figures.push_back(
            {.label = name,
             .value = tr("%n turn(s)", nullptr, qRound(lengths.mean())),
             .detail = range ? tr("%n game(s) · true mean %1–%2", nullptr, games)
                                   .arg(qRound(range->low))
                                   .arg(qRound(range->high))
                             : tr("%n game(s) · too few to tell", nullptr, games),
             .level = lengths.mean(),
             .beside = -1,
             .low = range ? range->low : 0,
             .high = range ? range->high : std::numeric_limits<double>::infinity(),
             .uncertain = !range,
             .link = linkTo(lasting(gamesUnder(id)), name)});
        longest =
            std::max(longest, Step * std::ceil((range ? range->high : lengths.mean()) / Step));
    }
    for (FigureRow& row : card.figures) {
        for (double* value : {&row.level, &row.low, &row.high})
            *value = std::min(1.0, *value / longest);
    }
    if (card.figures.empty()) {
        card.verdict = tr("This fills in as games with a board are finished.");
    } else {
        card.axis = {"0", number(qRound(longest / 2)), number(qRound(longest))};
        card.note = tr("The dot is the mean. The band shows where the true mean may lie.");
    }
    return card;
}

FigureCard CardMaker::lengths() const {
    using history::Lengths;
    FigureCard card{.key = "lengths", .kind = chart_kind::Columns, .title = tr("Turns in a game")};
    const Lengths& all = m_statistics.all.lengths;
    if (all.games == 0) {
        card.verdict = tr("This fills in as games with a board are finished.");
        return card;
    }
    double tallest = 0;
    for (int first = 0; first < Lengths::BinCount; first += LengthBinsInAColumn) {
        const int last = std::min(first + LengthBinsInAColumn, Lengths::BinCount) - 1;
        const qint64 count = std::reduce(all.bins.begin() + first, all.bins.begin() + last + 1);
        const int fewest = Lengths::turnsOfBin(first).first;
        const int most = Lengths::turnsOfBin(last).second;
        const bool isOpen = last == Lengths::BinCount - 1;
        FigureRow column{.label = number(fewest) + (isOpen ? QString("+") : u'–' + number(most)),
                         .value = number(count),
                         .level = static_cast<double>(count),
                         .beside = -1,
                         .uncertain = all.games < FewestTellingGames};
        if (count > 0)
            column.link = linkTo(lasting(m_filter, fewest, most), tr("%1 turns").arg(column.label));
        tallest = std::max(tallest, column.level);
        card.figures.push_back(std::move(column));
    }
    for (FigureRow& column : card.figures)
        column.level /= tallest;
    card.note = tr("The number of finished games of each length. A turn is one player's move or "
                   "volley.");
    return card;
}

FigureCard CardMaker::overviewOf(const Figures& player) const {
    const history::Filter games = amongPeople(gamesOf(&player));
    const auto fateTile = [&](const QString& label, qint64 count, history::Fate fate) {
        history::Filter some = games;
        some.playerFate = fate;
        return tileOf(label, number(count),
                      count > 0 ? std::optional(linkTo(some, label, &player)) : std::nullopt);
    };
    const auto streakTile = [&](const QString& label, const history::Streak& streak) {
        if (streak.length == 0)
            return tileOf(label, "–", std::nullopt);
        history::Filter some = finishedOf(games);
        some.firstPlace = streak.first;
        some.lastPlace = streak.last;
        return tileOf(label, number(streak.length), linkTo(some, streakOf(streak), &player));
    };
    const QStringList streaks{tr("Wins in a row"), tr("Losses in a row"), tr("Draws in a row")};
    const bool isRated = !player.ratingCourse.empty();
    FigureCard card{.key = "overview"};
    card.figures = {tileOf(tr("Rating"), isRated ? ratingOf(player) : "–",
                           isRated ? ratingLine(player).link : std::nullopt),
                    streakTile(streaks[indexOf(player.currentStreak.fate)], player.currentStreak),
                    streakTile(tr("Best winning run"), player.longestWinStreak),
                    fateTile(tr("Wins"), player.score.wins, history::Fate::Won),
                    fateTile(tr("Draws"), player.score.draws, history::Fate::Drew),
                    fateTile(tr("Losses"), player.score.losses, history::Fate::Lost)};
    return card;
}

FigureCard CardMaker::scoresOf(const Figures& player) const {
    FigureCard card{.key = "scores", .kind = chart_kind::Scores, .title = tr("Win rate")};
    const auto add = [&](const QString& label, const history::Score& score,
                         history::Company company, std::optional<Color> color) {
        history::Filter games = gamesOf(&player);
        games.company = company;
        games.playerColor = color;
        if (score.finished() > 0)
            card.figures.push_back(scoreRow(label, score, linkTo(games, label, &player)));
    };
    add(tr("Against people"), player.score, history::Company::People, {});
    add(tr("As White"), player.scoreAs[Color::White], history::Company::People, Color::White);
    add(tr("As Black"), player.scoreAs[Color::Black], history::Company::People, Color::Black);
    add(tr("Against the computer"), player.againstComputer, history::Company::Computer, {});
    if (card.figures.empty())
        card.verdict = tr("This fills in as games are finished.");
    else
        card.note = tr("The line under a bar shows where the true win rate may lie.");
    return card;
}

} // namespace hiki
