#pragma once

#include "engine/game/record.h"

namespace hiki {

inline constexpr std::size_t MostKeptStrikes = 6;

/// The strikes that a side of a dice-only game can roll again: those that missed the last time and
/// have not been dropped since, oldest first. One that uses up a token is never kept. The list
/// derives from the first `eventCount` events, so undoing a strike restores it.
std::vector<StrikeFacts> keptVolley(const GameRecord& record, Color side, std::size_t eventCount);

/// Notes in `header` that the strike leaves the list until it is rolled again.
void dropFromVolley(GameHeader& header, const Game& game, Color side, const StrikeFacts& facts);

/// Forgets the drops of strikes that have been undone.
void forgetUndoneDrops(GameHeader& header, const Game& game);

} // namespace hiki
