#pragma once

// What a difference between two sets of rules comes to.

#include "engine/rules/need.h"

namespace hiki {

/// A strike that goes otherwise under one set of rules than under another.
struct Effect {
    enum class Kind : std::uint8_t { Need, Banned, Shot, Choice };

    Kind kind = Kind::Need;
    /// These two are under the rules with the change.
    Position position;
    Action strike = Action::end();
    /// For a change of need.
    Need usualNeed{};
};

/// What the change does to the strikes of the side to play, at most one for each.
std::vector<Effect> effectsIn(const Rules& with, const Rules& without, const Position& position);
/// One on a board with hardly any other pieces; nothing if no strike is changed.
std::optional<Effect> exampleOf(const Rules& with, const Rules& without);
/// Whether the side has any strike at all that could hit a king.
bool canFellKing(const Rules& rules, Color side);

} // namespace hiki
