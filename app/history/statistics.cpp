#include "app/history/statistics.h"
#include "engine/analysis/review.h"

namespace hiki::history {
namespace {

constexpr int GamesPerStep = 250;

struct SeatRow {
    PlayerId player = 0;
    bool isComputer = false;
    StrikeSums tally;
};

struct GameRow {
    Place place;
    QString rules;
    QString houseRules;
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

    Job<Statistics> collect() {
        co_await readGames();
        co_await readRatings();
        co_await readReviews();
        readNames();
        const auto rank = [](const PlayerStatistics& stats) {
            return std::tuple(stats.isOnLeaderboard(), !stats.isProvisional(), stats.rating(),
                              stats.score.wins);
        };
        std::ranges::stable_sort(m_statistics.players, std::greater(), rank);
        std::vector<PlayerStatistics>& players = m_statistics.players;
        for (std::size_t index = 0; index < players.size(); ++index) {
            const bool isLevel = index > 0 && rank(players[index]) == rank(players[index - 1]);
            players[index].rank = isLevel ? players[index - 1].rank : static_cast<int>(index) + 1;
        }
        co_return std::move(m_statistics);
    }

private:
    Job<> readRows(Selection selection, QString columns,
                   void (Collector::*read)(const Place&, Cursor&)) {
        return forEachGame(m_database, std::move(selection), "g.place", std::move(columns),
                           GamesPerStep, [this, read](const QVariant& place, Cursor& row) {
                               (this->*read)(place.toString(), row);
                           });
    }

    Job<> readGames() {
        return readRows(
            Selection(m_filter),
            "g.rules, (SELECT lines FROM house_rules WHERE game_id = g.id), g.result, g.mode, g.turns, w.player_id, w.level, w.tally, b.player_id, b.level, b.tally",
            &Collector::readGame);
    }

    void readGame(const Place& place, Cursor& row) {
        GameRow game{place,        row.text(), row.text(), row.choice<Result>(), row.choice<Mode>(),
                     row.integer()};
        for (SeatRow& seat : game.seats.values)
            seat = {row.number(), row.integer() != 0, tallyIn(row)};
        addGame(game);
    }

    StrikeSums tallyIn(Cursor& rows) const {
        const auto tally = StrikeSums::unpacked(rows.value().toByteArray());
        if (!tally)
            m_database.fail(Fault::Damaged);
        return *tally;
    }

    const std::vector<GroupStatistics*>& groupsOf(const GameRow& game) {
        std::vector<GroupStatistics*>& groups = m_groups[{game.rules, game.houseRules}];
        if (!groups.empty())
            return groups;
        QStringList ids = game.rules.split(',');
        for (const std::string& json : linesOf(game.houseRules.toStdString())) {
            const QString key = ruleKeyOf(json);
            std::ranges::replace(ids, key.section('#', 0, 0), key);
            m_statistics.byRuleSet[key].houseRule = json;
        }
        groups.push_back(&m_statistics.all);
        for (const QString& id : ids)
            groups.push_back(&m_statistics.byRuleSet[id]);
        return groups;
    }

    void addGame(const GameRow& game) {
        for (GroupStatistics* group : groupsOf(game))
            addTo(*group, game);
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
        if (opponent == player)
            return;
        stats.score.add(game.result, color);
        stats.scoreAs[color].add(game.result, color);
        if (opponent != 0)
            stats.headToHead[opponent].add(game.result, color);
        if (game.result != Result::Unfinished && !m_filter.picksByResult())
            extendStreak(stats, fateOf(game.result, color), game.place);
    }

    Job<> readRatings() {
        Selection selection(ratedGamesOf(m_filter));
        selection.require("w.player_id <> b.player_id");
        return readRows(selection, "w.player_id, b.player_id, g.result", &Collector::readRating);
    }

    void readRating(const Place& place, Cursor& row) {
        const auto entriesOf = [this](PlayerId player) -> PlayerStatistics& {
            return m_players.contains(player) ? m_players[player] : m_others[player];
        };
        PlayerStatistics& white = entriesOf(row.number());
        PlayerStatistics& black = entriesOf(row.number());
        const double score =
            std::array{1.0, 0.0, 0.5}[indexOf(fateOf(row.choice<Result>(), Color::White))];
        const double gain = ratingGain(white.rating(), black.rating(), score);
        white.ratingHistory.push_back({place, white.rating() + gain});
        black.ratingHistory.push_back({place, black.rating() - gain});
    }

    Job<> readReviews() {
        Filter reviewed = m_filter;
        reviewed.reviewedOnly = true;
        return readRows(Selection(reviewed, "CROSS JOIN reviews r ON r.game_id = g.id"),
                        QString("%1, w.player_id, b.player_id").arg(ReviewColumns),
                        &Collector::readReview);
    }

    void readReview(const Place& /*place*/, Cursor& rows) {
        const ByColor<ReviewSums> sides = reviewSumsIn(rows);
        for (const Color color : Colors) {
            const ReviewSums& side = sides[color];
            const ReviewSums& other = sides[opponentOf(color)];
            const PlayerId player = rows.number();
            if (player == 0)
                continue;
            ++m_players[player].reviewedGames;
            const Verdict asIfWhite = verdictOf({.loss = side.loss, .luck = side.luck},
                                                {.loss = other.loss, .luck = other.luck});
            m_players[player].playedBetter += asIfWhite.playedBetter == Edge::White ? 1 : 0;
            m_players[player].rolledBetter += asIfWhite.rolledBetter == Edge::White ? 1 : 0;
            m_players[player].luckPerGame.add(side.luck - other.luck);
            if (side.decisions > 0)
                m_players[player].lossPerDecision.add(side.loss /
                                                      static_cast<double>(side.decisions));
            ReviewSums& sums = m_players[player].review;
            sums = {sums.decisions + side.decisions, sums.loss + side.loss, sums.rolls + side.rolls,
                    sums.luck + side.luck};
        }
    }

    void readNames() {
        for (const Player& player : listPlayers(m_database)) {
            if (auto node = m_players.extract(player.id)) {
                node.mapped().player = player;
                m_statistics.players.push_back(std::move(node.mapped()));
            }
        }
        // Those who are left have been merged, or have lost their games, between the steps.
        for (PlayerStatistics& stats : m_statistics.players)
            std::erase_if(stats.headToHead,
                          [this](const auto& pair) { return m_players.contains(pair.first); });
    }

    Database& m_database;
    const Filter& m_filter;
    Statistics m_statistics;
    std::map<PlayerId, PlayerStatistics> m_players;
    /// Those who have none of these games, but whose ratings count.
    std::map<PlayerId, PlayerStatistics> m_others;
    /// Those that a game counts in, by the ids of its rule sets and the JSON of its house rules.
    std::map<std::pair<QString, QString>, std::vector<GroupStatistics*>> m_groups;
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
    turns.add(gameTurns);
    ++bins[std::clamp(gameTurns / BinWidth, 0, BinCount - 1)];
}

std::optional<Interval> Lengths::meanInterval() const {
    auto range = turns.studentInterval();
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

Job<Statistics> statisticsOf(Database& database, Filter filter) {
    Collector collector(database, filter);
    co_return co_await collector.collect();
}

} // namespace hiki::history
