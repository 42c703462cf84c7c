#pragma once

#include "tests/benchmarks/analysis/learner.h"

namespace hiki {

/// Lets `network` play one game against itself, a turn ahead, under rules that follow from the
/// seed. `hindsight` is how much of an example's score comes from what happened later, and not from
/// the search of its own position.
std::vector<Example> examplesFromSelfPlay(const Network& network, double hindsight,
                                          std::uint64_t seed);

} // namespace hiki
