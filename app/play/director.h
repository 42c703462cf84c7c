#pragma once

#include "engine/analysis/computer.h"
#include "engine/game/game.h"

#include <functional>

namespace hiki {

/// Takes the decisions of a game that are not a person's: a lesson's script, or the computer.
class Director {
public:
    virtual ~Director() = default;

    virtual bool actsIn(const Game& game) const = 0;
    /// Calls `act`, now or later, with the next action, or with the option for the open hit.
    virtual void decide(const Game& game, std::function<void(const Decision&)> act) = 0;
    /// Gives up the decision under way, if any.
    virtual void stop() {}
    virtual bool isDeciding() const { return false; }

    /// The one action that the person may take now, if they are held to one.
    virtual std::optional<Action> demanded(const Game& /*game*/) const { return std::nullopt; }
    /// Whether a person may act at all.
    virtual bool leavesTheTurnToAPerson(const Game& game) const { return !actsIn(game); }
    /// The dice of the next strike, if they are set beforehand.
    virtual std::optional<Roll> scriptedRoll(const Game& /*game*/) const { return std::nullopt; }
};

} // namespace hiki
