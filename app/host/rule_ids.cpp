#include "app/host/rule_ids.h"

#include "app/host/house_rule_file.h"

#include <QRegularExpression>

#include <set>

namespace hiki {
namespace {

/// "Väinön sääntö" gives "vainon-saanto", with room left for a number.
std::string stemOf(const std::string& name) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression others("[^a-z0-9]+");
    const QString letters = QString::fromStdString(name)
                                .normalized(QString::NormalizationForm_KD)
                                .toLower()
                                .remove(accents)
                                .replace(others, " ");
    const QString stem = letters.trimmed().left(LongestId - 4).trimmed().replace(' ', '-');
    return stem.isEmpty() ? "house" : stem.toStdString();
}

std::string claimFree(const std::string& stem, std::set<std::string>& taken) {
    std::string id = stem;
    for (int number = 2; !taken.insert(id).second; ++number)
        id = stem + '-' + std::to_string(number);
    return id;
}

} // namespace

HouseRule withIds(HouseRule rule, const Catalog& catalog) {
    std::set<std::string> ruleIds(NotationWords.begin(), NotationWords.end());
    std::set<std::string> partIds = ruleIds;
    const auto claimAll = [&](const auto& parts) {
        for (const auto& part : parts)
            partIds.insert(part.id);
    };
    for (const SharedRuleSet& other : catalog.ruleSets()) {
        ruleIds.insert(other->id);
        claimAll(other->conditions);
        claimAll(other->tokens);
        claimAll(other->strikeKinds);
        claimAll(other->hitChoices);
    }
    claimAll(rule.clauses);
    if (rule.id.empty())
        rule.id = claimFree(stemOf(rule.name), ruleIds);
    for (Clause& clause : rule.clauses) {
        if (clause.id.empty() && clause.has(Clause::Key::Id))
            clause.id = claimFree(stemOf(rule.name), partIds);
    }
    return rule;
}

HouseRule withoutIds(HouseRule rule) {
    rule.id.clear();
    for (Clause& clause : rule.clauses)
        clause.id.clear();
    return rule;
}

std::string twinOf(const HouseRule& rule, const Catalog& catalog) {
    for (const SharedRuleSet& other : catalog.ruleSets()) {
        if (!other->houseRule.empty() && other->name.english == rule.name &&
            compactTextOf(withoutIds(parseHouseRule(QString::fromStdString(other->houseRule)))) ==
                compactTextOf(withoutIds(rule)))
            return other->id;
    }
    return {};
}

HouseRule asNewcomer(HouseRule rule, const Catalog& catalog) {
    return catalog.find(rule.id) ? withoutIds(std::move(rule)) : rule;
}

} // namespace hiki
