#pragma once

#include "engine/rules/catalog.h"

namespace hiki {

/// Each line begins with the rule sets that it is about.
struct CheckReport {
    std::vector<std::string> faults;
    /// The other rule sets that it was not played with, and why.
    std::vector<std::string> leftOut;
};

/// Checks its icons and its lesson, and plays seeded games with it: alone, with each sound rule set
/// of the catalog, and with as many as go together.
CheckReport checkRuleSet(const Catalog& catalog, const RuleSet& ruleSet);

} // namespace hiki
