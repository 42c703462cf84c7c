#pragma once

#include "engine/analysis/reasons.h"

namespace hiki::test {

/// What the reason must say, worked out anew and the slow way from the list of actions. `action` is
/// what it is about, and `better` its rival if it has one.
Reason expectedOf(const Rules& rules, const Position& position, const Reason& told, Action action,
                  Action better);

} // namespace hiki::test
