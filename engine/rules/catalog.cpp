#include "engine/rules/catalog.h"

#include "engine/rules/need.h"
#include "engine/support/message.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

constexpr std::size_t MostCached = 200;

template <typename Key, typename Value, typename Make>
Value cached(std::map<Key, Value>& cache, const Key& key, Make make) {
    if (const auto known = cache.find(key); known != cache.end())
        return known->second;
    if (cache.size() == MostCached)
        cache.clear();
    Value made = make();
    return cache[key] = std::move(made);
}

void requireBothSides(const StrikeScope& scope, const std::string& id) {
    if (scope.by)
        throw InputError(Message::tr("\"%1\" cannot be for one side only.").arg(id));
}

void requireSound(const StrikeKind& kind, const RuleSet& ruleSet) {
    requireId(kind.id);
    requireBothSides(kind.scope, kind.id);
    if (!kind.need)
        throw InputError(Message::tr("\"%1\" lacks a function that it must have.").arg(kind.id));
    if (kind.dice < 1 || kind.dice > MostDice)
        throw InputError(Message::tr("\"%1\" must roll one, two or three dice.").arg(kind.id));
    if (!kind.token.empty() && !findById(ruleSet.tokens, kind.token)) {
        throw InputError(Message::tr("\"%1\" uses the token \"%2\", which its rule set lacks.")
                             .arg(kind.id)
                             .arg(kind.token));
    }
}

SharedRuleSet checked(RuleSet ruleSet) {
    requireId(ruleSet.id);
    if (ruleSet.name.english.empty() || ruleSet.rule.english.empty())
        throw InputError(Message::tr("A rule set needs a name and a one-line rule."));
    if (ruleSet.ranks < FewestRanks || ruleSet.ranks > MostRanks) {
        throw InputError(
            Message::tr("A board has %1 to %2 ranks.").arg(FewestRanks).arg(MostRanks));
    }
    for (const Condition& condition : ruleSet.conditions)
        requireId(condition.id);
    for (const Token& token : ruleSet.tokens)
        requireId(token.id);
    for (const StrikeKind& kind : ruleSet.strikeKinds)
        requireSound(kind, ruleSet);
    for (const HitChoice& choice : ruleSet.hitChoices) {
        requireId(choice.id);
        requireBothSides(choice.scope, choice.id);
    }
    // Merging it alone finds a clash within the rule set itself.
    return Rules({std::make_shared<const RuleSet>(std::move(ruleSet))}).ruleSets().front();
}

} // namespace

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

void Catalog::add(RuleSet ruleSet) {
    const SharedRuleSet added = checked(std::move(ruleSet));
    if (!m_ruleSets.emplace(added->id, added).second)
        throw InputError(Message::tr("The id \"%1\" is already taken.").arg(added->id));
}

void Catalog::remove(std::string_view id) {
    m_ruleSets.erase(std::string(id));
}

std::vector<SharedRuleSet> Catalog::ruleSets() const {
    std::vector<SharedRuleSet> all;
    all.reserve(m_ruleSets.size());
    for (const auto& [id, ruleSet] : m_ruleSets)
        all.push_back(ruleSet);
    return all;
}

SharedRuleSet Catalog::find(std::string_view id) const {
    const auto found = m_ruleSets.find(id);
    return found == m_ruleSets.end() ? nullptr : found->second;
}

SharedRuleSet Catalog::readHouseRule(const std::string& json) const {
    if (m_readHouseRule == nullptr)
        throw InputError(Message::tr("House rules cannot be read here."));
    return cached(m_read, json, [&] { return checked(m_readHouseRule(json)); });
}

SharedRules Catalog::rules(std::vector<std::string> ids,
                           const std::vector<SharedRuleSet>& brought) const {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    std::vector<SharedRuleSet> chosen;
    for (const std::string& id : ids) {
        const auto own = std::ranges::find(brought, id, &RuleSet::id);
        chosen.push_back(own != brought.end() ? *own : find(id));
        if (!chosen.back())
            throw InputError(Message::tr("The rule set \"%1\" is not installed.").arg(id));
    }
    return cached(m_merged, chosen, [&] { return std::make_shared<const Rules>(chosen); });
}

SharedRules Catalog::parseRules(std::string_view ids,
                                const std::vector<SharedRuleSet>& brought) const {
    const auto parts = split(ids, ", ");
    return rules({parts.begin(), parts.end()}, brought);
}

} // namespace hiki
