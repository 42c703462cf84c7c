#pragma once

#include "engine/game/record.h"

#include <QCoreApplication>

namespace hiki {

/// How a stored game is told of in lists and in its replay.
class GameWording {
    Q_DECLARE_TR_FUNCTIONS(GameWording)

public:
    /// From a header's date. As much of it as is known.
    static QString date(const QString& pgnDate);
    /// The result, with how it came about where the board does not show it.
    static QString outcome(const GameHeader& header);
    static QString length(Mode mode, int turns);
    /// A share of a win in percentage points, such as "+12" or "−0.4".
    static QString points(double share, bool withSign, int decimals = 0);
};

} // namespace hiki
