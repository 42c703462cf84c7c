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
    void toggle(const Rules& rules, const QString& key);
    std::vector<SwitchRow> rowsOf(const Rules& rules) const;

    /// Nothing if no such strike can be. Distance 3 stands for any from there on.
    std::optional<StrikeFacts> factsAt(const Rules& rules, PieceType striker, PieceType victim,
                                       int distance) const;

private:
    std::optional<int> m_kind;
    ConditionSet m_conditions;
};

} // namespace hiki
