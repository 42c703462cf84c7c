#pragma once

// The rows beside a board: a plan, what one striker can do, and a choice after a move or a hit.

#include "app/models/board/strike_row.h"
#include "engine/analysis/volley.h"

#include <QCoreApplication>

namespace hiki {

struct OptionRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    /// A piece's picture to show in place of the label, or empty.
    HIKI_ROLE(QString, art)
    HIKI_ROLE(bool, allowed)
    Action action{Action::end()};
};

class PlanRows {
    Q_DECLARE_TR_FUNCTIONS(PlanRows)

public:
    /// A row for each striker.
    static std::vector<StrikeRow> ofPlan(const Rules& rules, const Position& position,
                                         const Plan& plan);
    /// A row for each strike of the piece that is aimed, and one for none if it `mayHold`.
    static std::vector<StrikeRow> ofStriker(const Rules& rules, const Position& position,
                                            Action aimed, bool mayHold);
    static std::vector<OptionRow> ofChoice(const Rules& rules, const Position& position,
                                           Action action, std::optional<Action> demanded);
    /// "Roll 2 strikes · 10 %".
    static QString button(const Rules& rules, const Position& position,
                          std::span<const Action> strikes, bool tellsChance);

private:
    static StrikeRow holding(const Position& position, Square striker);
};

} // namespace hiki
