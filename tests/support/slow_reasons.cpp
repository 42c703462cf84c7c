#include "tests/support/slow_reasons.h"

#include "engine/analysis/risk.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"
#include "engine/rules/need.h"

#include <cmath>
#include <functional>
#include <map>

namespace hiki::test {
namespace {

struct Tries {
    double chance = 0;
    int strikers = 0;
    Square first{};
};

/// Each piece makes the likeliest of its strikes that count.
Tries triesOf(const Rules& rules, const Position& position,
              const std::function<bool(Action)>& counts) {
    std::map<Square, double> likeliest;
    for (const Action strike : ActionList(rules, position)) {
        if (strike.isStrike() && counts(strike)) {
            double& chance = likeliest[strike.from()];
            chance = std::max(chance, StrikeAssessor(rules, position).needOf(strike).chance());
        }
    }
    double allMiss = 1;
    for (const auto& [striker, chance] : likeliest)
        allMiss *= 1 - chance;
    return {1 - allMiss, static_cast<int>(likeliest.size()),
            likeliest.empty() ? Square{} : likeliest.begin()->first};
}

Tries triesAt(const Rules& rules, const Position& position, Square victim) {
    return triesOf(rules, position, [victim](Action strike) { return strike.victim() == victim; });
}

} // namespace

Reason expectedOf(const Rules& rules, const Position& position, const Reason& told, Action action,
                  Action better) {
    using enum Reason::Kind;
    const Position ifPassed = withTurnFor(position, opponentOf(position.side));
    const auto after = [&](Action move) { return applied(rules, position, move); };
    const auto risk = [&](const Position& attack) { return riskOf(rules, attack).finish().chance; };
    const auto odds = [&](Action strike) {
        return StrikeAssessor(rules, position).needOf(strike).chance();
    };
    switch (told.kind) {
    case ShieldsKing: return {told.kind, risk(after(action)), risk(ifPassed)};
    case SavesPiece:
        return {told.kind, triesAt(rules, after(action), action.to()).chance,
                triesAt(rules, ifPassed, action.from()).chance, 0,
                position.board.typeAt(action.from())};
    case ThreatensKing: return {told.kind, risk(withTurnFor(after(action), position.side))};
    case StrikesKing:
    case SparesKing: return {told.kind, risk(position)};
    case StrikesAreOn:
    case SkipsStrikes: {
        const Tries tries = triesOf(rules, position, [&](Action strike) {
            return !strike.kind() || !rules.tokenUsedBy(*strike.kind());
        });
        return {told.kind, tries.chance, told.kind == StrikesAreOn ? odds(action) : 0,
                tries.strikers};
    }
    case HitsPiece: return {told.kind, odds(action), 0, 0, position.board.typeAt(action.victim())};
    case ExposesKing: {
        const double avoided = risk(better.isStrike() ? ifPassed : after(better));
        const Position next = after(action);
        const Tries tries =
            triesAt(rules, next, firstOf(next.board.pieces(position.side, PieceType::King)));
        if (std::abs(tries.chance - risk(next)) > 1e-9)
            return {told.kind, risk(next), avoided};
        return {told.kind, tries.chance, avoided, tries.strikers, next.board.typeAt(tries.first)};
    }
    case IgnoresKing: return {told.kind, risk(ifPassed), risk(after(better))};
    case LeavesPiece: {
        const Tries tries = triesAt(rules, after(action), told.square);
        return {told.kind, tries.chance, 0, tries.strikers,
                after(action).board.typeAt(told.square)};
    }
    case LongerOdds: break;
    }
    return {told.kind, odds(action), odds(better)};
}

} // namespace hiki::test
