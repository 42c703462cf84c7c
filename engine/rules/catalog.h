#pragma once

#include "engine/rules/rules.h"

#include <map>

namespace hiki {

/// The rule sets that are there to choose from.
class Catalog {
public:
    /// Throws InputError for a text that is no house rule.
    using HouseRuleReader = RuleSet (*)(std::string_view json);

    /// The engine has no JSON of its own, so with no reader no game can bring a house rule along.
    explicit Catalog(HouseRuleReader reader = nullptr) : m_readHouseRule(reader) {}

    /// Throws InputError, and adds nothing, if the rule set is faulty or its id is taken.
    void add(RuleSet ruleSet);
    /// Rules that were made with it stay as they are.
    void remove(std::string_view id);

    /// Sorted by id.
    std::vector<SharedRuleSet> ruleSets() const;
    /// Null if there is none.
    SharedRuleSet find(std::string_view id) const;
    /// A house rule that a game brings along. It is not added. Throws InputError.
    SharedRuleSet readHouseRule(const std::string& json) const;

    /// Those of `brought` go before the catalog's own. Throws InputError for a rule set that is
    /// missing, or a combination that cannot be.
    SharedRules rules(std::vector<std::string> ids,
                      const std::vector<SharedRuleSet>& brought = {}) const;
    /// The same for ids between commas or spaces.
    SharedRules parseRules(std::string_view ids,
                           const std::vector<SharedRuleSet>& brought = {}) const;

private:
    HouseRuleReader m_readHouseRule;
    std::map<std::string, SharedRuleSet, std::less<>> m_ruleSets;
    // An import asks for the same few over and over.
    mutable std::map<std::string, SharedRuleSet> m_read;
    mutable std::map<std::vector<SharedRuleSet>, SharedRules> m_merged;
};

/// Throws InputError if it is not 1 to 24 lower-case letters, digits and hyphens, or is a word of
/// the notation.
void requireId(const std::string& id);
inline constexpr std::size_t LongestId = 24;
inline constexpr std::array<const char*, 3> NotationWords{"rules", "spent", "open"};

} // namespace hiki
