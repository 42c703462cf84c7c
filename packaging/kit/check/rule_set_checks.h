#pragma once

#include "engine/rules/catalog.h"

namespace hiki {

/// What any rule set must pass: its icons are there, its lesson can be played, and seeded random
/// games have no faults, alone, with each other rule set and with all of them. Gives a line for
/// each fault.
std::vector<std::string> faultsOf(const Catalog& catalog, const RuleSet& ruleSet);

} // namespace hiki
