#pragma once

#include "app/models/common/choice_list.h"
#include "engine/rules/need.h"

namespace hiki {

/// The conditions and the kind that are switched on for a strike with no board.
class StrikeSwitches {
public:
    StrikeSwitches() = default;
    explicit StrikeSwitches(const StrikeFacts& facts)
        : m_kind(facts.kind), m_conditions(facts.conditions) {}

    std::optional<int> kind() const { return m_kind; }
    void toggle(const Rules& rules, const QString& key);
    std::vector<ChoiceRow> rowsOf(const Rules& rules) const;

    /// At the nearest of those distances at which such a strike can be; nothing if at none.
    std::optional<StrikeFacts> factsAt(const Rules& rules, Piece striker, PieceType victim,
                                       Distances distances) const;

private:
    std::optional<int> m_kind;
    ConditionSet m_conditions;
};

} // namespace hiki
