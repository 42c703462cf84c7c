#pragma once

#include "engine/house/house_rule.h"
#include "engine/rules/rules.h"

#include <random>

namespace hiki::test {

/// One to four clauses of any kind that the format allows.
HouseRule randomHouseRule(const std::string& id, std::mt19937& random);
/// One to three such rules, with some of the six plugins.
SharedRules randomRules(std::mt19937& random);

} // namespace hiki::test
