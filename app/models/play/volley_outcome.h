#pragma once

#include "engine/game/record.h"

#include <QCoreApplication>

namespace hiki {

class VolleyOutcome {
    Q_DECLARE_TR_FUNCTIONS(VolleyOutcome)

public:
    /// One sentence for the strikes among the events from `first` up to `end`; empty with none. A
    /// king has survived only a volley that `isOver`.
    static QString of(const GameRecord& record, std::size_t first, std::size_t end, bool isOver);

private:
    static QString listOf(const ByPieceType<int>& taken);
};

} // namespace hiki
