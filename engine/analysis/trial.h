#pragma once

// Is it fair? The computer plays itself with a rule set, and with the same dice without it.

#include "engine/rules/rules.h"
#include "engine/support/job.h"
#include "engine/support/mean.h"

namespace hiki {

struct Trial {
    /// With fewer, the intervals could not be trusted.
    static constexpr int FewestPairs = 30;

    SharedRules with;
    SharedRules without;

    /// One value for each pair of games.
    Mean whiteScore{};
    Mean usualWhiteScore{};
    Mean whiteGain{};
    Mean turns{};
    Mean turnsGained{};
    /// The strikes that the rule set made or changed, and the turns in which it forbade one.
    Mean uses{};
    /// The share of its games in which no king fell.
    Mean undecided{};

    int pairs() const { return turns.count(); }
    /// The next pairs are always the same ones, so stopping and going on changes nothing.
    Job<> play(int morePairs);
};

} // namespace hiki
