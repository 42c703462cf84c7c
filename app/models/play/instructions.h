#pragma once

#include "engine/game/event.h"

#include <QCoreApplication>

namespace hiki {

/// What players must do on their real board. Each piece has sentences of its own, since other
/// languages inflect it.
class Instructions {
    Q_DECLARE_TR_FUNCTIONS(Instructions)

public:
    /// Whether a player who entered this action needs telling: a hit, castling or a promotion.
    static bool areNeededFor(const PlayedAction& played);
    static QString onBoard(const Rules& rules, const Position& before, const PlayedAction& played);
    /// After a hit in a game with no board.
    static QString withNoBoard(const Rules& rules, const StrikeFacts& facts);
};

} // namespace hiki
