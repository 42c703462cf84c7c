#include "app/models/workshop/rule_offers.h"

#include "app/host/rule_ids.h"
#include "app/host/text.h"

namespace hiki {

void RuleOffers::keep(int index) {
    if (index < 0 || index >= m_rows.rowCount())
        return;
    std::vector<RuleSetRow> cards = m_rows.rows();
    RuleSetRow& card = cards[index];
    try {
        if (const HouseRule rule = parseHouseRule(card.houseRule); twinOf(rule, catalog()).empty())
            plugins().keep(withIds(asNewcomer(rule, catalog()), catalog()));
        card.chosen = true;
        card.problem.clear();
    } catch (const InputError& error) {
        card.problem = translated(error.cause());
    }
    m_rows.set(std::move(cards));
}

void RuleOffers::refresh() {
    std::vector<RuleSetRow> cards;
    for (const QString& json : m_houseRules) {
        const HouseRule rule = parseHouseRule(json);
        if (twinOf(rule, catalog()).empty()) {
            cards.push_back(cardOf(ruleSetOf(rule)));
            // Two games may have two versions of one rule.
            cards.back().key = json;
        }
    }
    m_rows.set(std::move(cards));
}

} // namespace hiki
