#pragma once

#include "engine/rules/rules.h"

#include <map>
#include <mutex>

namespace hiki {

/// The rule sets that are there to choose from. Once filled, it may be read from any thread.
class Catalog {
public:
    /// Throws InputError, and adds nothing, if the rule set is faulty or its id is taken.
    void add(RuleSet ruleSet);

    /// Sorted by id.
    const std::vector<RuleSet>& ruleSets() const { return m_ruleSets; }
    const RuleSet* find(std::string_view id) const;

    /// Throws InputError for a rule set that is missing, or a combination that cannot be.
    SharedRules rules(std::vector<std::string> ids) const;
    /// The same for ids between commas or spaces.
    SharedRules parseRules(std::string_view ids) const;

private:
    std::vector<RuleSet> m_ruleSets;
    mutable std::mutex m_mergedMutex;
    mutable std::map<std::vector<std::string>, SharedRules> m_merged;
};

} // namespace hiki
