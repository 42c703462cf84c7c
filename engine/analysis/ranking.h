#pragma once

#include "engine/analysis/budget.h"
#include "engine/rules/action.h"
#include "engine/rules/rules.h"
#include "engine/support/job.h"

namespace hiki {

struct RatedAction {
    Action action = Action::end();
    /// The expected score of the side to play.
    double score = 0;
};

/// The best few, the best first, all searched to the same depth. Of those that differ only in what
/// is chosen after them, it gives the best. None if a king has fallen. A `favourite` that
/// is not among them takes the last place.
Job<std::vector<RatedAction>> bestActions(const Rules& rules, const Position& position,
                                          std::size_t count, Budget budget,
                                          std::optional<Action> favourite = {});

} // namespace hiki
