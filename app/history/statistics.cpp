#include "app/history/statistics.h"

namespace hiki::history {
namespace {

struct SeatRow {
    PlayerId player = 0;
    bool isComputer = false;
    Tally tally;
};

struct GameRow {
    Place place;
    QString rules;
    Result result = Result::Unfinished;
    Mode mode = Mode::Screen;
    int turns = 0;
    ByColor<SeatRow> seats;

    bool hasComputer() const {
        return seats[Color::White].isComputer || seats[Color::Black].isComputer;
    }
};

Fate fateOf(Result result, Color side) {
    if (result == Result::Draw)
        return Fate::Drew;
    return result == winFor(side) ? Fate::Won : Fate::Lost;
}

void addTo(GroupStatistics& group, const GameRow& game) {
    group.score.add(game.result, Color::White);
    if (game.result != Result::Unfinished && game.mode != Mode::DiceOnly && game.turns > 0)
        group.lengths.add(game.turns);
}

void addTo(GroupStatistics& group, const GroupStatistics& more) {
    Score& score = group.score;
    score = {score.wins + more.score.wins, score.losses + more.score.losses,
             score.draws + more.score.draws, score.unfinished + more.score.unfinished};
    Lengths& lengths = group.lengths;
    lengths.games += more.lengths.games;
    lengths.turns += more.lengths.turns;
    lengths.squaredTurns += more.lengths.squaredTurns;
    std::ranges::transform(lengths.bins, more.lengths.bins, lengths.bins.begin(), std::plus());
}

void extendStreak(PlayerStatistics& stats, Fate fate, const Place& place) {
    Streak& streak = stats.currentStreak;
    if (streak.length == 0 || streak.fate != fate)
        streak = {.fate = fate, .first = place};
    ++streak.length;
    streak.last = place;
    if (fate == Fate::Won && streak.length >= stats.longestWinStreak.length)
        stats.longestWinStreak = streak;
}

class Collector {
public:
    Collector(Database& database, const Filter& filter) : m_database(database), m_filter(filter) {}

    Statistics collect() {
        m_database.read([this] {
            readGames();
            readRatings();
            readReviews();
            readNames();
        });
        for (const auto& [rules, group] : m_byCombination) {
            addTo(m_statistics.all, group);
            for (const QString& id : rules.split(','))
                addTo(m_statistics.byRuleSet[id], group);
        }
        const auto rank = [](const PlayerStatistics& stats) {
            return std::tuple(stats.isOnLeaderboard(), !stats.isProvisional(), stats.rating(),
                              stats.score.wins);
        };
        std::ranges::stable_sort(m_statistics.players, std::greater(), rank);
        return std::move(m_statistics);
    }

private:
    void readGames() {
        const Selection selection(m_filter);
        Cursor rows =
            m_database.run("SELECT g.place, g.rules, g.result, g.mode, g.turns, w.player_id, "
                           "w.level, w.tally, b.player_id, b.level, b.tally" +
                               selection.sql + " ORDER BY g.place",
                           selection.values);
        while (rows.next()) {
            GameRow game{rows.text(), rows.text(), rows.choice<Result>(), rows.choice<Mode>(),
                         rows.integer()};
            for (SeatRow& seat : game.seats.values)
                seat = {rows.number(), rows.integer() != 0, tallyIn(rows)};
            addGame(game);
        }
    }

    Tally tallyIn(Cursor& rows) const {
        const auto tally = Tally::unpacked(rows.value().toByteArray());
        if (!tally)
            m_database.fail(Fault::Damaged);
        return *tally;
    }

    void addGame(const GameRow& game) {
        addTo(m_byCombination[game.rules], game);
        m_statistics.computerGames += game.hasComputer() ? 1 : 0;
        for (const Color color : Colors) {
            m_statistics.tally += game.seats[color].tally;
            if (game.seats[color].player != 0)
                addSeat(game, color);
        }
    }

    void addSeat(const GameRow& game, Color color) {
        const PlayerId player = game.seats[color].player;
        const PlayerId opponent = game.seats[opponentOf(color)].player;
        PlayerStatistics& stats = m_players[player];
        stats.tally += game.seats[color].tally;
        if (game.hasComputer()) {
            stats.againstComputer.add(game.result, color);
            return;
        }
        stats.score.add(game.result, color);
        stats.scoreAs[color].add(game.result, color);
        if (opponent != 0 && opponent != player)
            stats.headToHead[opponent].add(game.result, color);
        if (game.result != Result::Unfinished)
            extendStreak(stats, fateOf(game.result, color), game.place);
    }

    void readRatings() {
        Selection selection(ratedGamesOf(m_filter));
        selection.require("w.player_id <> b.player_id");
        Cursor rows = m_database.run("SELECT g.place, w.player_id, b.player_id, g.result" +
                                         selection.sql + " ORDER BY g.place",
                                     selection.values);
        std::map<PlayerId, PlayerStatistics> others;
        const auto entriesOf = [&](PlayerId player) -> PlayerStatistics& {
            return m_players.contains(player) ? m_players[player] : others[player];
        };
        while (rows.next()) {
            const Place place = rows.text();
            PlayerStatistics& white = entriesOf(rows.number());
            PlayerStatistics& black = entriesOf(rows.number());
            const double score =
                std::array{1.0, 0.0, 0.5}[indexOf(fateOf(rows.choice<Result>(), Color::White))];
            const double gain = ratingGain(white.rating(), black.rating(), score);
            white.ratingCourse.push_back({place, white.rating() + gain});
            black.ratingCourse.push_back({place, black.rating() - gain});
        }
    }

    void readReviews() {
        Filter reviewed = m_filter;
        reviewed.reviewedOnly = true;
        const Selection selection(reviewed, "CROSS JOIN reviews r ON r.game_id = g.id");
        Cursor rows = m_database.run(
            QString("SELECT %1, w.player_id, b.player_id").arg(ReviewColumns) + selection.sql,
            selection.values);
        while (rows.next()) {
            for (const ReviewSums& side : reviewSumsIn(rows).values) {
                const PlayerId player = rows.number();
                if (player == 0)
                    continue;
                ++m_players[player].reviewedGames;
                m_players[player].luckPerGame.add(side.luck);
                if (side.decisions > 0)
                    m_players[player].lossPerDecision.add(side.loss /
                                                          static_cast<double>(side.decisions));
                ReviewSums& sums = m_players[player].review;
                sums = {sums.decisions + side.decisions, sums.loss + side.loss,
                        sums.rolls + side.rolls, sums.luck + side.luck};
            }
        }
    }

    void readNames() {
        for (const Player& player : listPlayers(m_database)) {
            if (auto node = m_players.extract(player.id)) {
                node.mapped().player = player;
                m_statistics.players.push_back(std::move(node.mapped()));
            }
        }
    }

    Database& m_database;
    const Filter& m_filter;
    Statistics m_statistics;
    std::map<PlayerId, PlayerStatistics> m_players;
    /// By the ids of all the rule sets that were on, between commas.
    std::map<QString, GroupStatistics> m_byCombination;
};

} // namespace

void Score::add(Result result, Color side) {
    if (result == Result::Unfinished)
        ++unfinished;
    else if (result == Result::Draw)
        ++draws;
    else
        ++(result == winFor(side) ? wins : losses);
}

double Score::winRate() const {
    return shareOf(wins, finished());
}

void Lengths::add(int gameTurns) {
    ++games;
    turns += gameTurns;
    squaredTurns += qint64{gameTurns} * gameTurns;
    ++bins[std::clamp(gameTurns / BinWidth, 0, BinCount - 1)];
}

double Lengths::mean() const {
    return shareOf(turns, games);
}

std::optional<Interval> Lengths::meanInterval() const {
    auto range =
        Sample{games, static_cast<double>(turns), static_cast<double>(squaredTurns)}.meanInterval();
    if (range)
        range->low = std::max(0.0, range->low);
    return range;
}

std::pair<int, int> Lengths::turnsOfBin(int bin) {
    return {bin * BinWidth,
            bin == BinCount - 1 ? std::numeric_limits<int>::max() : (bin + 1) * BinWidth - 1};
}

const PlayerStatistics* Statistics::find(PlayerId player) const {
    const auto found = std::ranges::find(
        players, player, [](const PlayerStatistics& stats) { return stats.player.id; });
    return found == players.end() ? nullptr : &*found;
}

Filter ratedGamesOf(const Filter& filter) {
    return {.finishedOnly = true,
            .company = Company::People,
            .ruleSets = filter.ruleSets,
            .noOtherRuleSets = filter.noOtherRuleSets,
            .from = filter.from,
            .to = filter.to,
            .ratedOnly = true};
}

Statistics statisticsOf(Database& database, const Filter& filter) {
    return Collector(database, filter).collect();
}

} // namespace hiki::history
