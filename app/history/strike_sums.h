#pragma once

#include "app/history/chance.h"
#include "engine/game/event.h"

#include <QByteArray>

namespace hiki::history {

/// The sums of some strikes. One is stored for each side of each game.
struct StrikeSums {
    /// By the striker.
    ByPieceType<Hits> byPiece;
    /// For distances 1, 2, and 3 or more.
    std::array<Hits, MostDice> byDistance;
    Faces appDice;
    Faces realDice;

    void add(const CalledStrike& strike, Need need);
    StrikeSums& operator+=(const StrikeSums& more);

    Hits total() const;
    Faces allDice() const;

    QByteArray packed() const;
    /// Nothing for bytes that `packed` cannot have made.
    static std::optional<StrikeSums> unpacked(const QByteArray& bytes);
};

} // namespace hiki::history
