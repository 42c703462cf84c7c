#pragma once

#include "engine/rules/action.h"
#include "engine/rules/rules.h"

namespace hiki {

inline constexpr int QuietTurnsForDraw = 100;

enum class Outcome : std::uint8_t { Miss, Hit };

Position startPosition(const Rules& rules);

/// The position after a legal action. The outcome matters for a strike only.
Position applied(const Rules& rules, Position position, Action action,
                 Outcome outcome = Outcome::Miss);

/// Whether the striker goes to the strike's square on a hit.
bool advancesOnHit(const Rules& rules, Action strike);

/// The same board with `side` about to begin a turn: what it could do if it were its turn now.
Position withTurnFor(Position position, Color side);

inline bool mayClaimDraw(const Position& position) {
    return !position.isOver() && position.quietTurns >= QuietTurnsForDraw;
}

} // namespace hiki
