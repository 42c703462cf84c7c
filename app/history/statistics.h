#pragma once

#include "app/history/filter.h"
#include "app/history/reviews.h"
#include "app/history/strike_sums.h"

#include <map>

namespace hiki::history {

/// Results, from the side of whoever it is about.
struct Score {
    qint64 wins = 0;
    qint64 losses = 0;
    qint64 draws = 0;
    qint64 unfinished = 0;

    void add(Result result, Color side);

    qint64 finished() const { return wins + losses + draws; }
    qint64 games() const { return finished() + unfinished; }
    /// Of the finished games; 0 if there are none.
    double winRate() const;
    Interval winRateInterval() const { return Mean::ofShare(wins, finished()).shareInterval(); }
};

/// The turns of the finished games that have a board and a turn.
struct Lengths {
    static constexpr int BinWidth = 20;
    static constexpr int BinCount = 11;

    Mean turns;
    /// 0 to 19 turns, 20 to 39 and so on. The last has no upper end.
    std::array<qint64, BinCount> bins{};

    void add(int gameTurns);

    /// Nothing with fewer than five games.
    std::optional<Interval> meanInterval() const;
    /// For Filter::turns, together with Filter::finishedOnly.
    static std::pair<int, int> turnsOfBin(int bin);
};

struct GroupStatistics {
    /// From White's side.
    Score score;
    Lengths lengths;
    /// Its JSON, if the group is that of a house rule.
    std::string houseRule;
};

/// Finished games in a row with one fate. Its ends go into Filter::firstPlace and lastPlace.
struct Streak {
    Fate fate = Fate::Won;
    int length = 0;
    Place first;
    Place last;
};

struct RatingPoint {
    Place place;
    double rating = FirstRating;
};

struct PlayerStatistics {
    Player player;
    /// From 1, and shared by equals.
    int rank = 0;

    /// Scores and streaks are those against people, guests too: Company::People. Games that are
    /// picked by their result have no streaks.
    Score score;
    ByColor<Score> scoreAs;
    Streak currentStreak;
    Streak longestWinStreak;
    /// Against each other player.
    std::map<PlayerId, Score> headToHead;
    Score againstComputer;

    /// After each of ratedGamesOf() the filter that was against another player.
    std::vector<RatingPoint> ratingHistory;

    /// The player's own strikes, in all games.
    StrikeSums tally;
    qint64 reviewedGames = 0;
    ReviewSums review;
    /// The reviewed games whose verdict is for this player.
    qint64 playedBetter = 0;
    qint64 rolledBetter = 0;
    /// A value for each reviewed game. The opponent's lucky roll is this player's bad luck.
    Mean luckPerGame;
    Mean lossPerDecision;

    double rating() const {
        return ratingHistory.empty() ? FirstRating : ratingHistory.back().rating;
    }
    /// Whether too few games stand behind the rating.
    bool isProvisional() const { return ratingHistory.size() < 10; }
    bool isOnLeaderboard() const { return score.finished() > 0; }
};

struct Statistics {
    GroupStatistics all;
    qint64 computerGames = 0;
    /// The strikes and dice of both sides, whoever played them.
    StrikeSums tally;
    /// The games in which a rule set was on. The id "" stands for the base rules, and a house
    /// rule goes by its ruleKeyOf().
    std::map<QString, GroupStatistics> byRuleSet;
    /// The leaderboard by rating with the provisional last, and then those who are not on it.
    std::vector<PlayerStatistics> players;

    /// Null for one who has none of these games.
    const PlayerStatistics* find(PlayerId player) const;
};

/// Of a filter, only the period and the rule sets apply to ratings, since one made of one player's
/// games or of wins would mean nothing.
Filter ratedGamesOf(const Filter& filter);

/// All the statistics of the games that pass the filter.
Job<Statistics> statisticsOf(Database& database, Filter filter = {});

} // namespace hiki::history
