#pragma once

// Counts that derive from a game's events, on a board or with none.

#include "engine/game/game.h"

namespace hiki {

struct StrikeTally {
    int strikes = 0;
    int hits = 0;
    double expectedHits = 0;
    /// The enemy's pieces that were hit, weakest type first.
    std::vector<PieceType> victims;
};

/// The strikes of `side` among the first `eventCount` events.
StrikeTally tallyOf(const Game& game, Color side, std::size_t eventCount);

} // namespace hiki
