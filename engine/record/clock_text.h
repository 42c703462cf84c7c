#pragma once

#include "engine/game/game.h"

namespace hiki {

/// "{[%clk 0:02:58]}", with a fraction of a second where there is one.
std::string clockCommentOf(Milliseconds time);

/// The time of the `[%clk]` command in a comment. One that cannot be read is only a comment.
ClockReading clockIn(std::string_view comment);

} // namespace hiki
