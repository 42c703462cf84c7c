#pragma once

#include "engine/game/event.h"

#include <QCoreApplication>

namespace hiki {

/// What players must do on their real board, a sentence to a line.
class Instructions {
    Q_DECLARE_TR_FUNCTIONS(Instructions)

public:
    static QString onBoard(const Rules& rules, const Position& before, const PlayedAction& played);
    /// After a hit in a game with no board.
    static QString withNoBoard(const Rules& rules, const CalledStrike& strike);
    /// What makes the real board the wanted one again after a take-back.
    static QString restoring(const Board& real, const Board& wanted);
    /// Where the pieces go on a real board that has more ranks than the game; else empty.
    static QString ranks(const Rules& rules);
};

} // namespace hiki
