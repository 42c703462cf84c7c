#include "app/models/learn/odds_table.h"

#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"

namespace hiki {

OddsTable::OddsTable(const Catalog& catalog) : m_rules(catalog) {
    connect(&m_rules, &RuleSetChoice::changed, this, [this] {
        m_chosen = {};
        emit changed();
    });
    connect(this, &OddsTable::changed, this, &OddsTable::refresh);
    refresh();
}

void OddsTable::toggle(const QString& key) {
    m_chosen.toggle(*m_rules.rules(), key);
    refresh();
}

QStringList OddsTable::distanceNames() {
    return {Wording::distance(1), Wording::distance(2), Wording::distance(MostDice)};
}

void OddsTable::refresh() {
    const Rules& active = *m_rules.rules();
    std::vector<OddsRow> table;
    for (const PieceType striker : PieceTypes) {
        OddsRow row{.art = Wording::art({Color::White, striker})};
        for (const PieceType victim : PieceTypes) {
            const auto facts = m_chosen.factsAt(active, striker, victim, m_distance);
            const StrikeRow strike =
                facts ? strikeRowOf(active, Color::White, *facts) : StrikeRow{};
            row.needs << (facts ? strike.targets.last() : 0);
            row.odds << strike.odds;
            row.descriptions << strike.description;
        }
        if (row.needs.count(0) < row.needs.size())
            table.push_back(std::move(row));
    }
    m_rows.set(std::move(table));
    m_switches.set(m_chosen.rowsOf(active));
}

} // namespace hiki
