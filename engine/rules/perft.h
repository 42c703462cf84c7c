#pragma once

#include "engine/rules/rules.h"

namespace hiki {

/// The number of action sequences of that length, where each strike branches into hit and miss.
std::uint64_t perft(const Rules& rules, const Position& position, int depth);

} // namespace hiki
