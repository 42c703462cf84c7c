#pragma once

#include "engine/rules/rules.h"
#include "engine/support/job.h"

namespace hiki {

/// The number of positions that riskOf() looks into before it settles for a lower bound.
inline constexpr std::uint64_t DefaultRiskWork = 100'000;
inline constexpr std::uint64_t RiskWorkWithinAFrame = 5000;

struct Risk {
    double chance = 0;
    /// False if the work limit left only a lower bound.
    bool exact = true;
};

/// The chance that the side to play hits the king within this turn, given the best order of strikes
/// and the lines that hits open. It is worked out, never sampled.
Job<Risk> riskOf(const Rules& rules, Position position, std::uint64_t workLimit = DefaultRiskWork);

/// That of one king: in the turn under way if it is the opponent's, and else as if that began now.
Job<Risk> riskTo(Color king, const Rules& rules, const Position& position,
                 std::uint64_t workLimit = DefaultRiskWork);

/// The chance that a volley hits anything, when each piece that is not spent tries its likeliest
/// strike that uses up no token.
double chanceOfAnyHit(const Rules& rules, const Position& position);

/// What the side to play can do to one piece with the strikes that are on.
struct Attack {
    /// That the piece falls if each of the strikers tries its likeliest way at it.
    double chance = 0;
    Bitboard strikers = 0;
};

Attack attackOn(const Rules& rules, const Position& position, Square victim);

} // namespace hiki
