#include "app/models/setup/rule_set_choice.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"

namespace hiki {
namespace {

bool containsAll(const QStringList& ids, const QStringList& wanted) {
    return std::ranges::all_of(wanted, [&](const QString& id) { return ids.contains(id); });
}

} // namespace

RuleSetRow cardOf(const RuleSet& ruleSet) {
    RuleSetRow card{.key = QString::fromStdString(ruleSet.id),
                    .name = Wording::name(ruleSet),
                    .rule = translated(ruleSet.rule),
                    .iconName = Wording::icon(ruleSet.id, ruleSet.icon),
                    .houseRule = QString::fromStdString(ruleSet.houseRule)};
    for (const Words& ruling : ruleSet.rulings)
        card.rulings << translated(ruling);
    return card;
}

RuleSetChoice::RuleSetChoice(const PluginHost& host)
    : m_catalog(host.catalog()), m_rules(m_catalog.rules({})) {
    connect(&host, &PluginHost::changed, this, &RuleSetChoice::refresh);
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

void RuleSetChoice::leaveGame() {
    m_ofGame.clear();
    refresh();
}

void RuleSetChoice::showGame(const Rules& rules) {
    m_ofGame = rules.ruleSets();
    setIds(Wording::ids(rules));
}

void RuleSetChoice::setIds(const QStringList& ids) {
    const std::vector<SharedRuleSet> offered = ruleSets();
    QHash<QString, QString> problems;
    m_rules = m_catalog.rules({});
    for (const QString& id : ids) {
        if (std::ranges::count(offered, id.toStdString(), &RuleSet::id) == 0)
            continue;
        std::vector<std::string> wanted = m_rules->ids();
        wanted.push_back(id.toStdString());
        try {
            m_rules = m_catalog.rules(wanted, offered);
        } catch (const InputError& error) {
            problems[id] = translated(error.cause());
        }
    }
    showCards(problems);
    emit changed();
}

std::vector<SharedRuleSet> RuleSetChoice::ruleSets() const {
    std::vector<SharedRuleSet> all = m_ofGame;
    for (const SharedRuleSet& installed : m_catalog.ruleSets()) {
        if (std::ranges::count(m_ofGame, installed->id, &RuleSet::id) == 0)
            all.push_back(installed);
    }
    return inShownOrder(all);
}

QStringList RuleSetChoice::membersOf(const std::string& groupId) const {
    QStringList members;
    for (const SharedRuleSet& ruleSet : ruleSets()) {
        if (ruleSet->group.id == groupId)
            members << QString::fromStdString(ruleSet->id);
    }
    return members;
}

void RuleSetChoice::showCards(const QHash<QString, QString>& problems) {
    const QStringList chosen = ids();
    std::vector<RuleSetRow> cards;
    std::vector<RuleSetRow> groups;
    for (const SharedRuleSet& ruleSet : ruleSets()) {
        RuleSetRow& card = cards.emplace_back(cardOf(*ruleSet));
        card.chosen = chosen.contains(card.key);
        card.problem = problems.value(card.key);

        const QString group = QString::fromStdString(ruleSet->group.id);
        if (!group.isEmpty() && (groups.empty() || groups.back().key != group)) {
            groups.push_back({.key = group,
                              .name = translated(ruleSet->group.name),
                              .chosen = containsAll(chosen, membersOf(ruleSet->group.id))});
        }
    }
    m_cards.set(std::move(cards));
    m_groups.set(std::move(groups));
}

} // namespace hiki
