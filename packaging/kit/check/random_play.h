#pragma once

#include "engine/game/game.h"

#include <random>

namespace hiki {

/// A random legal action with random dice. Strikes are favoured, so that games end.
PlayedAction randomAction(const Rules& rules, const Position& position, std::mt19937& random);

/// Such actions from the start, until a king falls or some hundreds have been played.
Game randomGame(const SharedRules& rules, std::mt19937& random);

} // namespace hiki
