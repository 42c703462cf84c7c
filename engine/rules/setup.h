#pragma once

#include "engine/rules/rules.h"
#include "engine/support/message.h"

namespace hiki {

/// A position together with the rules under which it is read.
struct Setup {
    SharedRules rules;
    Position position;
};

/// Why a position that someone has set up cannot be; nothing if it can.
std::optional<Message> whyImpossible(const Rules& rules, const Position& position);

/// The position without the castling rights and en passant square that cannot be used.
Position withoutIdleRights(const Rules& rules, Position position);

} // namespace hiki
