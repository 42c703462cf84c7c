#pragma once

#include "engine/game/game.h"

namespace hiki {

/// The wish to get on with a game. Waiting is often the safest action in Hiki, so two careful
/// players would wait for ever.
class Pressing {
public:
    explicit Pressing(const Game& game);

    /// What the action deserves on top of its score, in log-odds. It grows with the turns in which
    /// nothing has changed for good.
    float bonusFor(Action action) const;
    /// Whether it begins one more volley of long shots on a board that has seen several.
    bool isStale(Action action) const;

private:
    float chanceOf(Action strike) const;
    float repeatsOf(const Board& board) const;
    float progressOf(Action action) const;

    const Game& m_game;
    /// The boards since the last hit or pawn move, after each turn of the side to play.
    std::vector<Board> m_boards;
};

} // namespace hiki
