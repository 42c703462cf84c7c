#pragma once

// Two plain players to measure the computer against. It is never fitted to them.

#include "engine/analysis/chance.h"
#include "engine/rules/action.h"
#include "engine/rules/rules.h"

namespace hiki {

/// With a one-die strike on, or in a volley, it takes the strike with the highest odds times the
/// victim's worth. Otherwise it moves at random.
Action brawlerAction(const Rules& rules, const Position& position, SeededChance& chance);

/// It scores each move as half the worth that its own next volley would expect to win, less all
/// that the opponent's would, and strikes instead when that is worth more.
Action lookAheadAction(const Rules& rules, const Position& position, SeededChance& chance);

} // namespace hiki
