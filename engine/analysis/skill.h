#pragma once

#include "engine/game/game.h"

namespace hiki {

/// What the side to play may expect the opponent to give away in the rest of the game, in log-odds,
/// going by the opponent's latest turns.
///
/// A gamble with the king that is right against an equal is wrong against a player who errs.
float edgeInSkill(const Game& game);

} // namespace hiki
