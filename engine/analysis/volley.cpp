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

} // namespace hiki
