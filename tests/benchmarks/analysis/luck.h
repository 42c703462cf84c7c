#pragma once

#include "engine/analysis/network.h"
#include "engine/game/game.h"
#include "engine/rules/apply.h"
#include "engine/rules/need.h"

namespace hiki {

/// What an event's roll gave the side to play. Its mean is zero, however poor the evaluator.
inline double luckOf(const Evaluator& evaluator, const Game& game, std::size_t index) {
    const auto strike = game.strikeAt(index);
    if (!strike)
        return 0;
    const auto scoreAfter = [&](Outcome outcome) {
        const Action action = std::get<PlayedAction>(game.events()[index]).action;
        return evaluator.scoreOf(applied(game.rules(), game.positionAfter(index), action, outcome));
    };
    return ((strike->roll.hit() ? 1 : 0) - needOf(game.rules(), strike->facts).chance()) *
           (scoreAfter(Outcome::Hit) - scoreAfter(Outcome::Miss));
}

} // namespace hiki
