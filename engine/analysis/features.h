#pragma once

// What the evaluation sees of a position beside its patterns. Nothing here knows a rule set: odds,
// reach, tokens and conditions all come through Rules. Any change needs a new fit of the weights.

#include "engine/analysis/survey.h"

namespace hiki {

/// One side's part. Each number is scaled to about 0 to 1.
struct SideFeatures {
    float armySize, strength, tokens, protectedPieces, protectedKing;
    float closeKingChance, farKingChance, closeGain, farGain, tokenGain, largestGain;
    float exposure, closeStrikers;
    float freePawnAdvance, bestFreePawn;
    float kingFlights, kingSteps, kingZoneCover, linesToKing;
    float nearPosts, posts, openLines;
};

/// The mover is the side whose turn begins next. A volley under way is the waiter's, and what is
/// left of it is pending.
struct Features {
    SideFeatures mover, waiter;
    float pendingCloseGain, pendingFarGain, pendingTokenGain, pendingExposure;
    float shortBoard, mustFinishVolley, kingDistance;
    /// Always 1.
    float bias;
};

inline constexpr std::size_t FeatureCount = sizeof(Features) / sizeof(float);

/// Tries at a king are worked out, not guessed: the mover's expected score is `least`, plus `range`
/// times what the network makes of the features.
struct Outlook {
    Color mover = Color::White;
    float least = 0;
    float range = 1;
    Features features{};
};

/// Both kings must stand.
Outlook outlookOf(const Rules& rules, const Surveyor& surveyor, const Position& position);

} // namespace hiki
