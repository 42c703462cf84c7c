#pragma once

// What players at a real board know, and an app with no board does not.

#include "engine/game/strike_lists.h"

namespace hiki::test {

/// The strike as it is tapped in.
StrikeFacts asCalled(const Rules& rules, const StrikeFacts& facts);

/// For each of the strikes in turn, an action of the side to play that makes it, each by a piece of
/// its own; `end` where none is left for it.
std::vector<Action> actionsFor(const Rules& rules, const Position& position,
                               const std::vector<ListedStrike>& strikes);

} // namespace hiki::test
