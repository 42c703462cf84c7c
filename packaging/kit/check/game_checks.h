#pragma once

#include "engine/game/game.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// What must hold at every step of a game, under any rule sets. Gives a line for each check that
/// fails, with the first position and action at which it does, and what differed.
std::vector<std::string> faultsIn(const Catalog& catalog, const Game& game);

} // namespace hiki
