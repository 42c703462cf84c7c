#pragma once

#include "app/models/common/row_model.h"
#include "engine/rules/need.h"

namespace hiki {

/// A condition or a kind of strike that a rule set offers.
struct SwitchRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, label)
    HIKI_ROLE(QString, iconName)
    HIKI_ROLE(bool, chosen)
    StrikeScope scope;
    /// The token that it uses up.
    std::optional<int> token;
};

/// The conditions and the kind that are switched on for a strike with no board.
class StrikeSwitches {
public:
    StrikeSwitches() = default;
    explicit StrikeSwitches(const StrikeFacts& facts)
        : m_kind(facts.kind), m_conditions(facts.conditions) {}

    std::optional<int> kind() const { return m_kind; }
    void toggle(const Rules& rules, const QString& key);
    std::vector<SwitchRow> rowsOf(const Rules& rules) const;

    /// At the nearest of those distances at which such a strike can be; nothing if at none.
    std::optional<StrikeFacts> factsAt(const Rules& rules, Piece striker, PieceType victim,
                                       Distances distances) const;

private:
    std::optional<int> m_kind;
    ConditionSet m_conditions;
};

} // namespace hiki
