#pragma once

#include "engine/rules/action.h"
#include "engine/rules/rules.h"

#include <map>
#include <span>

namespace hiki {

inline bool usesToken(const Rules& rules, Action strike) {
    const auto kind = strike.kind();
    return kind && rules.tokenUsedBy(*kind);
}

/// The strike to roll next, if all are to be rolled: always a usual option, and never one that uses
/// up a token. Nothing if no such strike is left. It does not search.
std::optional<Action> nextInVolley(const Rules& rules, const Position& position);

/// What a player has chosen for the strikers on these squares. `end` means not to strike.
using Targets = std::map<Square, Action>;

/// A volley as it would be rolled if every strike missed.
struct Plan {
    /// All the pieces that can strike, in the order of rolling.
    std::vector<Square> strikers;
    /// Of those that are to strike.
    std::vector<Action> strikes;
};

/// A piece with no choice, or with one that is no longer legal, takes its usual strike.
Plan planOf(const Rules& rules, const Position& position, const Targets& chosen = {});

/// That at least one of them hits, with the board as it stands.
double chanceOfAHit(const Rules& rules, const Position& position, std::span<const Action> strikes);

} // namespace hiki
