#include "engine/analysis/volley.h"

#include "engine/analysis/worth.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"
#include "engine/rules/need.h"

#include <tuple>

namespace hiki {
namespace {

/// A piece's best strike, and all the victims that it could try.
struct Aim {
    Action strike = Action::end();
    bool atKing = false;
    double gain = 0;
    Need need;
    Bitboard victims = 0;
};

BySquare<Aim> aimsIn(const Rules& rules, const Position& position) {
    const StrikeAssessor assessor(rules, position);
    BySquare<Aim> aims;
    for (const Action strike : ActionList(rules, position, ActionList::Scope::Strikes)) {
        if (!strike.isUsualOption() || usesToken(rules, strike))
            continue;
        Aim& aim = aims[strike.from()];
        aim.victims |= bitOf(strike.victim());
        const PieceType victim = position.board.typeAt(strike.victim());
        const bool atKing = victim == PieceType::King;
        const Need need = assessor.needOf(strike);
        const double gain = need.chance() * RoughWorth[victim];
        if (std::tie(atKing, gain) > std::tie(aim.atKing, aim.gain))
            aim = {strike, atKing, gain, need, aim.victims};
    }
    return aims;
}

/// Whether a hit would give another piece a victim that it does not have now.
bool opensLine(const Rules& rules, const Position& position, const BySquare<Aim>& aims,
               Action strike) {
    const ActionList after(rules, applied(rules, position, strike, Outcome::Hit),
                           ActionList::Scope::Strikes);
    return std::ranges::any_of(after, [&](Action next) {
        return !usesToken(rules, next) && !contains(aims[next.from()].victims, next.victim());
    });
}

} // namespace

std::optional<Action> nextInVolley(const Rules& rules, const Position& position) {
    const BySquare<Aim> aims = aimsIn(rules, position);
    // A piece that waits may find a better victim, so long shots and pieces with a choice of
    // victims go last. Of equals the cheapest goes first, since a hit may take it into danger.
    const auto urgency = [&](const Aim& aim) {
        return std::tuple(aim.atKing, -aim.need.dice, opensLine(rules, position, aims, aim.strike),
                          -countOf(aim.victims), aim.gain,
                          -RoughWorth[position.board.typeAt(aim.strike.from())]);
    };
    const Aim* next = nullptr;
    for (const Aim& aim : aims.values) {
        if (aim.victims != 0 && (next == nullptr || urgency(aim) > urgency(*next)))
            next = &aim;
    }
    return next != nullptr ? std::optional(next->strike) : std::nullopt;
}

Plan planOf(const Rules& rules, const Position& position, const Targets& chosen) {
    const ActionList legal(rules, position, ActionList::Scope::Strikes);
    Plan plan;
    const auto add = [&](Square striker, Action usual) {
        const auto choice = chosen.find(striker);
        const bool isChosen =
            choice != chosen.end() && (choice->second.isEnd() || legal.contains(choice->second));
        plan.strikers.push_back(striker);
        if (const Action strike = isChosen ? choice->second : usual; strike.isStrike())
            plan.strikes.push_back(strike);
    };
    Position missed = position;
    while (const auto next = nextInVolley(rules, missed)) {
        add(next->from(), *next);
        missed = applied(rules, missed, *next);
    }
    for (const Action strike : legal) {
        if (std::ranges::count(plan.strikers, strike.from()) == 0)
            add(strike.from(), Action::end());
    }
    return plan;
}

double chanceOfAHit(const Rules& rules, const Position& position, std::span<const Action> strikes) {
    const StrikeAssessor assessor(rules, position);
    double allMiss = 1;
    for (const Action strike : strikes)
        allMiss *= 1 - assessor.needOf(strike).chance();
    return 1 - allMiss;
}

} // namespace hiki
