#include "app/models/learn/odds_table.h"

#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"

namespace hiki {

OddsTable::OddsTable() {
    connect(this, &OddsTable::changed, this, &OddsTable::refresh);
    refresh();
}

void OddsTable::toggle(const QString& key) {
    m_chosen.toggle(*m_rules, key);
    emit changed();
}

void OddsTable::show(SharedRules rules) {
    m_rules = std::move(rules);
    m_chosen = {};
    m_white = m_white || !isHandicap();
    m_distance = std::min(m_distance, static_cast<int>(distancesOf(*m_rules).size()) - 1);
    emit changed();
}

void OddsTable::compare(SharedRules rules, const StrikeFacts& like) {
    m_rules = std::move(rules);
    m_compares = true;
    m_chosen = StrikeSwitches(like);
    m_white = like.side == Color::White;
    m_distance = static_cast<int>(std::ranges::count_if(
        distancesOf(*m_rules), [&](Distances group) { return group.farthest < like.distance; }));
    emit changed();
}

QStringList OddsTable::distanceNames() const {
    return Wording::distances(*m_rules);
}

QString OddsTable::legend() const {
    const auto kind = m_chosen.kind();
    const int dice =
        kind ? m_rules->strikeKinds()[*kind].dice : std::min(distances().nearest, MostDice);
    const QStringList reading{tr("One die, which must show the need or more."),
                              tr("Two dice: a six, and the need or more."),
                              tr("Three dice: two sixes, and the need or more.")};
    return reading[dice - 1] + ' ' + tr("Strikers are on the left and victims on top.");
}

Distances OddsTable::distances() const {
    const std::vector<Distances> groups = distancesOf(*m_rules);
    return groups[std::clamp(m_distance, 0, static_cast<int>(groups.size()) - 1)];
}

OddsRow OddsTable::rowOf(Piece striker) const {
    OddsRow row{.art = Wording::art(striker)};
    for (const PieceType victim : PieceTypes) {
        const auto facts = m_chosen.factsAt(*m_rules, striker, victim, distances());
        const StrikeRow strike = facts ? strikeRowOf(*m_rules, *facts) : StrikeRow{};
        row.needs << (facts ? strike.targets.last() : 0);
        row.odds << strike.odds;
        row.descriptions << strike.description;
        if (m_compares)
            row.usualNeeds << usualNeedOf(striker, victim, facts.has_value());
    }
    return row;
}

int OddsTable::usualNeedOf(Piece striker, PieceType victim, bool isPossible) const {
    const Rules base;
    const auto usual = StrikeSwitches().factsAt(base, striker, victim, distances());
    // A strike that is gone is a change only if a ban took it, and not the switches.
    const bool isBanned =
        m_rules->bannedDirections(striker, victim, distances().nearest) == DirectionSet::all();
    return usual && !m_chosen.kind() && (isPossible || isBanned) ? needOf(base, *usual).face : 0;
}

void OddsTable::refresh() {
    std::vector<OddsRow> table;
    for (const PieceType striker : PieceTypes) {
        OddsRow row = rowOf({colorOf(m_white), striker});
        if (m_compares ? row.needs != row.usualNeeds : row.needs.count(0) < row.needs.size())
            table.push_back(std::move(row));
    }
    m_rows.set(std::move(table));
    m_switches.set(m_chosen.rowsOf(*m_rules));
}

} // namespace hiki
