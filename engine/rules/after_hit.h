#pragma once

// What follows a hit, in terms that need no board.

#include "engine/rules/need.h"

namespace hiki {

/// Whether the striker takes the victim's square, unless a choice says otherwise.
constexpr bool advancesOnHit(const StrikeFacts& facts) {
    return !facts.kind && facts.distance == 1;
}

inline std::vector<const HitChoice*> choicesAfterHit(const Rules& rules, const StrikeFacts& facts) {
    std::vector<const HitChoice*> choices;
    for (const HitChoice& choice : rules.hitChoices()) {
        if (!facts.kind && facts.isIn(choice.scope))
            choices.push_back(&choice);
    }
    return choices;
}

} // namespace hiki
