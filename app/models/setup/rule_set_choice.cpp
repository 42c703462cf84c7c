#include "app/models/setup/rule_set_choice.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"

namespace hiki {
namespace {

bool containsAll(const QStringList& ids, const QStringList& wanted) {
    return std::ranges::all_of(wanted, [&](const QString& id) { return ids.contains(id); });
}

} // namespace

RuleSetChoice::RuleSetChoice(const Catalog& catalog)
    : m_catalog(catalog), m_rules(catalog.rules({})) {
    refresh();
}

void RuleSetChoice::toggle(const QString& id) {
    QStringList chosen = ids();
    if (!chosen.removeOne(id))
        chosen << id;
    setIds(chosen);
}

void RuleSetChoice::toggleGroup(const QString& groupId) {
    const QStringList members = membersOf(groupId.toStdString());
    QStringList chosen = ids();
    if (containsAll(chosen, members))
        chosen.removeIf([&](const QString& id) { return members.contains(id); });
    else
        chosen += members;
    setIds(chosen);
}

QStringList RuleSetChoice::ids() const {
    return Wording::ids(*m_rules);
}

void RuleSetChoice::setIds(const QStringList& ids) {
    std::vector<std::string> found;
    for (const QString& id : ids) {
        if (m_catalog.find(id.toStdString()) != nullptr)
            found.push_back(id.toStdString());
    }
    try {
        m_rules = m_catalog.rules(found);
        m_problem.clear();
    } catch (const InputError& error) {
        m_problem = translated(error.cause());
    }
    refresh();
}

void RuleSetChoice::refresh() {
    const QStringList chosen = ids();
    std::vector<RuleSetRow> cards;
    std::vector<RuleSetRow> groups;
    for (const RuleSet* ruleSet : inShownOrder(m_catalog)) {
        RuleSetRow card{.key = QString::fromStdString(ruleSet->id),
                        .name = translated(ruleSet->name),
                        .rule = translated(ruleSet->rule),
                        .iconName = Wording::icon(ruleSet->id, ruleSet->icon)};
        card.chosen = chosen.contains(card.key);
        for (const Words& ruling : ruleSet->rulings)
            card.rulings << translated(ruling);
        cards.push_back(std::move(card));

        const QString group = QString::fromStdString(ruleSet->group.id);
        if (!group.isEmpty() && (groups.empty() || groups.back().key != group)) {
            groups.push_back({.key = group,
                              .name = translated(ruleSet->group.name),
                              .chosen = containsAll(chosen, membersOf(ruleSet->group.id))});
        }
    }
    m_cards.set(std::move(cards));
    m_groups.set(std::move(groups));
    emit changed();
}

QStringList RuleSetChoice::membersOf(const std::string& groupId) const {
    QStringList members;
    for (const RuleSet& ruleSet : m_catalog.ruleSets()) {
        if (ruleSet.group.id == groupId)
            members << QString::fromStdString(ruleSet.id);
    }
    return members;
}

} // namespace hiki
