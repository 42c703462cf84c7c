#pragma once

#include "engine/game/game.h"

namespace hiki {

bool onlyEndIsLegal(const Rules& rules, const Position& position);

/// Plays `end` for as long as nothing else is legal.
void playForcedEnds(Game& game);

} // namespace hiki
