#include "engine/rules/catalog.h"

#include "engine/rules/need.h"
#include "engine/support/message.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

constexpr std::size_t LongestId = 24;
constexpr std::array<std::string_view, 3> NotationWords{"rules", "spent", "open"};

void requireId(const std::string& id) {
    const bool plain =
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    if (id.empty() || id.size() > LongestId || !plain || id.front() == '-' ||
        std::ranges::count(NotationWords, id) > 0) {
        throw InputError(
            Message::tr(
                "\"%1\" cannot be an id: use up to %2 lower-case letters, digits and hyphens, and no word of the notation.")
                .arg(id)
                .arg(LongestId));
    }
}

void requireFunction(bool present, const std::string& id) {
    if (!present)
        throw InputError(Message::tr("\"%1\" lacks a function that it must have.").arg(id));
}

void requireSound(const StrikeKind& kind, const RuleSet& ruleSet) {
    requireId(kind.id);
    requireFunction(kind.need != nullptr, kind.id);
    if (kind.dice < 1 || kind.dice > MostDice)
        throw InputError(Message::tr("\"%1\" must roll one, two or three dice.").arg(kind.id));
    if (!kind.token.empty() && !findById(ruleSet.tokens, kind.token)) {
        throw InputError(Message::tr("\"%1\" uses the token \"%2\", which its rule set lacks.")
                             .arg(kind.id)
                             .arg(kind.token));
    }
}

void requireSound(const RuleSet& ruleSet) {
    requireId(ruleSet.id);
    if (ruleSet.name.english.empty() || ruleSet.rule.english.empty())
        throw InputError(Message::tr("A rule set needs a name and a one-line rule."));
    if (ruleSet.ranks < FewestRanks || ruleSet.ranks > MostRanks) {
        throw InputError(
            Message::tr("A board has %1 to %2 ranks.").arg(FewestRanks).arg(MostRanks));
    }
    for (const Condition& condition : ruleSet.conditions) {
        requireId(condition.id);
        requireFunction(condition.holds != nullptr, condition.id);
    }
    for (const Token& token : ruleSet.tokens)
        requireId(token.id);
    for (const StrikeKind& kind : ruleSet.strikeKinds)
        requireSound(kind, ruleSet);
    for (const HitChoice& choice : ruleSet.hitChoices)
        requireId(choice.id);
    // Merging it alone finds a clash within the rule set itself.
    const Rules alone({ruleSet});
}

} // namespace

void Catalog::add(RuleSet ruleSet) {
    requireSound(ruleSet);
    if (find(ruleSet.id) != nullptr)
        throw InputError(Message::tr("The id \"%1\" is already taken.").arg(ruleSet.id));
    const auto place = std::ranges::lower_bound(m_ruleSets, ruleSet.id, {}, &RuleSet::id);
    m_ruleSets.insert(place, std::move(ruleSet));
}

const RuleSet* Catalog::find(std::string_view id) const {
    const auto index = findById(m_ruleSets, id);
    return index ? &m_ruleSets[*index] : nullptr;
}

SharedRules Catalog::rules(std::vector<std::string> ids) const {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());

    const std::scoped_lock lock(m_mergedMutex);
    if (const auto known = m_merged.find(ids); known != m_merged.end())
        return known->second;
    std::vector<RuleSet> chosen;
    for (const std::string& id : ids) {
        const RuleSet* ruleSet = find(id);
        if (ruleSet == nullptr)
            throw InputError(Message::tr("The rule set \"%1\" is not installed.").arg(id));
        chosen.push_back(*ruleSet);
    }
    auto merged = std::make_shared<const Rules>(chosen);
    return m_merged[ids] = std::move(merged);
}

SharedRules Catalog::parseRules(std::string_view ids) const {
    const auto parts = split(ids, ", ");
    return rules({parts.begin(), parts.end()});
}

} // namespace hiki
