#pragma once

#include "engine/game/game.h"

#include <utility>

namespace hiki {

/// Play that is only tried out: for both sides, with rolls that may be chosen, and stored nowhere.
class Exploration {
public:
    Exploration() = default;
    explicit Exploration(Setup start) : m_game(std::move(start)) {}

    const Game& game() const { return m_game; }
    /// The promoting move or the hit that waits for its choice.
    std::optional<Action> choosing() const;
    bool canUndo() const { return !m_steps.empty() || m_promoting; }
    /// The position before the last action, or the start.
    Setup beforeLastAction() const;
    Setup now() const { return {m_game.sharedRules(), m_game.position()}; }

    /// Adds an action just as it is. An `end` that is forced follows by itself.
    void add(const PlayedAction& played);
    /// These two wait for a choice where there is one.
    void move(Action action);
    void strike(Action strike, Roll roll);
    void choose(Action option);
    void undo();

private:
    Game m_game;
    std::optional<Action> m_promoting;
    /// The number of events before each action that was not forced.
    std::vector<std::size_t> m_steps;
};

} // namespace hiki
