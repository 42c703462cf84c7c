#pragma once

// What the games support saying about the players.

#include "app/history/statistics.h"

namespace hiki::history {

/// The one who is alone at the top of a leaderboard of two or more; else null.
const PlayerStatistics* leaderOf(const Statistics& statistics);

/// Whether the player wins more than luck explains. Of a hundred clubs whose players are equal, one
/// at most has such a player.
bool isProvenBetter(const PlayerStatistics& player, const Statistics& statistics);

/// The opponent who has beaten the player three times or more, and twice as often as the other way
/// round. Of several it is the one furthest ahead; 0 if there is none.
PlayerId nemesisOf(const PlayerStatistics& player);

} // namespace hiki::history
