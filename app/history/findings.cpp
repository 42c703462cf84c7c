#include "app/history/findings.h"

#include <cmath>
#include <numbers>

namespace hiki::history {
namespace {

constexpr double WrongClaims = 0.01;
constexpr qint64 FewestLossesToANemesis = 3;

/// That a fair coin shows at least so many heads.
double chanceOfAtLeast(qint64 heads, qint64 tosses) {
    const auto logOfOrders = [](qint64 count) {
        return std::lgamma(static_cast<double>(count + 1));
    };
    double chance = 0;
    for (qint64 count = heads; count <= tosses; ++count)
        chance += std::exp(logOfOrders(tosses) - logOfOrders(count) - logOfOrders(tosses - count) -
                           static_cast<double>(tosses) * std::numbers::ln2);
    return chance;
}

qint64 countRanked(const Statistics& statistics) {
    return std::ranges::count_if(statistics.players, &PlayerStatistics::isOnLeaderboard);
}

} // namespace

const PlayerStatistics* leaderOf(const Statistics& statistics) {
    return countRanked(statistics) > 1 && statistics.players[1].rank > 1 ? statistics.players.data()
                                                                         : nullptr;
}

bool isProvenBetter(const PlayerStatistics& player, const Statistics& statistics) {
    const Score& score = player.score;
    return chanceOfAtLeast(score.wins, score.wins + score.losses) *
               static_cast<double>(std::max<qint64>(2, countRanked(statistics))) <
           WrongClaims;
}

PlayerId nemesisOf(const PlayerStatistics& player) {
    PlayerId nemesis = 0;
    qint64 furthest = 0;
    for (const auto& [opponent, score] : player.headToHead) {
        if (score.losses >= std::max(FewestLossesToANemesis, 2 * score.wins) &&
            score.losses - score.wins > furthest) {
            nemesis = opponent;
            furthest = score.losses - score.wins;
        }
    }
    return nemesis;
}

} // namespace hiki::history
