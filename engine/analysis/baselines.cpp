#include "engine/analysis/baselines.h"

#include "engine/analysis/worth.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"
#include "engine/rules/need.h"

#include <limits>

namespace hiki {
namespace {

struct Strikes {
    std::optional<Action> best;
    /// The sum of each piece's best odds times worth.
    double expectedGain = 0;
    bool anyWithOneDie = false;
};

Strikes strikesIn(const Rules& rules, const Position& position) {
    const StrikeAssessor assessor(rules, position);
    Strikes strikes;
    BySquare<double> gains;
    double bestGain = 0;
    for (const Action strike : ActionList(rules, position, ActionList::Scope::Strikes)) {
        const Need need = assessor.needOf(strike);
        const double gain = need.chance() * RoughWorth[position.board.typeAt(strike.victim())];
        strikes.anyWithOneDie = strikes.anyWithOneDie || need.dice == 1;
        strikes.expectedGain += std::max(0.0, gain - gains[strike.from()]);
        gains[strike.from()] = std::max(gain, gains[strike.from()]);
        if (gain > bestGain) {
            bestGain = gain;
            strikes.best = strike;
        }
    }
    return strikes;
}

std::vector<Action> movesIn(const Rules& rules, const Position& position) {
    std::vector<Action> moves;
    std::ranges::copy_if(ActionList(rules, position), std::back_inserter(moves), &Action::isMove);
    return moves;
}

double gainOf(const Rules& rules, const Position& position, Color side) {
    return strikesIn(rules, withTurnFor(position, side)).expectedGain;
}

} // namespace

Action brawlerAction(const Rules& rules, const Position& position, SeededChance& chance) {
    const Strikes strikes = strikesIn(rules, position);
    const std::vector<Action> moves = movesIn(rules, position);
    if (strikes.anyWithOneDie || moves.empty())
        return strikes.best.value_or(Action::end());
    return moves[chance.below(moves.size())];
}

Action lookAheadAction(const Rules& rules, const Position& position, SeededChance& chance) {
    constexpr double TieBreak = 1e-6;
    // A volley now is worth more than its gain: most of it misses, and is on again next turn.
    constexpr double VolleyWeight = 2;
    const Color side = position.side;
    const Color enemy = opponentOf(side);
    const Strikes strikes = strikesIn(rules, position);
    Action best = strikes.best.value_or(Action::end());
    double bestScore = strikes.best
                           ? VolleyWeight * strikes.expectedGain - gainOf(rules, position, enemy)
                           : std::numeric_limits<double>::lowest();
    for (const Action move : movesIn(rules, position)) {
        const Position next = applied(rules, position, move);
        const double score = gainOf(rules, next, side) / 2 - gainOf(rules, next, enemy) +
                             TieBreak * chance.fraction();
        if (score > bestScore) {
            bestScore = score;
            best = move;
        }
    }
    return best;
}

} // namespace hiki
