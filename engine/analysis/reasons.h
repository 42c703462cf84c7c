#pragma once

// Why an action is good or bad, where an exact figure shows it. None of them is an estimate.

#include "engine/rules/action.h"
#include "engine/rules/rules.h"

namespace hiki {

struct Reason {
    enum class Kind : std::uint8_t {
        /// The own king's risk goes from `other` to `chance`.
        ShieldsKing,
        /// The chance that the `piece` that moves falls in the reply goes from `other` to `chance`.
        SavesPiece,
        /// The enemy king's risk would be `chance` if it were this side's turn again.
        ThreatensKing,
        /// The volley fells the king with `chance`.
        StrikesKing,
        /// `count` pieces can strike, and some hit with `chance`. This strike does with `other`.
        StrikesAreOn,
        /// The strike hits the `piece` with `chance`.
        HitsPiece,

        /// The own king's risk is `chance` after it, and `other` with the better action. Where the
        /// strikes at the king are all of that risk, `count` pieces have one, and one is a `piece`.
        ExposesKing,
        /// A strike costs the move, and the king's risk is `chance`; `other` after the better move.
        IgnoresKing,
        /// The `piece` on `square` falls to `count` strikers with `chance`.
        LeavesPiece,
        /// These two are as StrikesKing and StrikesAreOn, but the strikes were not made.
        SparesKing,
        SkipsStrikes,
        /// The strike hits with `chance`, and the better one with `other`.
        LongerOdds
    };

    Kind kind = Kind::ShieldsKing;
    double chance = 0;
    double other = 0;
    int count = 0;
    PieceType piece = PieceType::King;
    Square square{};
};

std::optional<Reason> reasonFor(const Rules& rules, const Position& position, Action best);
std::optional<Reason> reasonAgainst(const Rules& rules, const Position& position, Action played,
                                    Action better);

} // namespace hiki
