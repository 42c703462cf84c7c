#pragma once

#include "app/play/computer_player.h"

namespace hiki {

/// Gives hints at the computer's full strength, and holds the last until it is told to forget.
class Adviser {
public:
    /// Thinks, and calls `found` once there is advice.
    void consider(const Game& game, std::function<void()> found);
    void forget();

    bool isThinking() const { return m_player.isDeciding(); }
    std::optional<Action> advice() const { return m_advice; }

private:
    std::optional<Action> m_advice;
    ComputerPlayer m_player{{{StrongestLevel, StrongestLevel}}};
};

} // namespace hiki
