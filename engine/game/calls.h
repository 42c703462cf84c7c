#pragma once

// What to ask of players who call their strikes with no board in the app.

#include "engine/game/volleys.h"

namespace hiki {

/// A strike for each way in which the piece can strike such a victim: the ordinary one at each
/// distance, and then the other kinds. A kind whose need is the same at any distance comes once,
/// at the farthest. Each has those of the victim's states that count for it.
std::vector<StrikeFacts> waysToCall(const Rules& rules, Piece striker, PieceType victim,
                                    ConditionSet states = {});

/// Whether the fall or move of such a piece can change whether another, of the victims' colour, is
/// in the state. A rule set does not say, so this tries its function on seeded boards.
bool bearsOn(const Rules& rules, Piece piece, const Condition& condition, Color victims);

/// Whether such a victim can be in the state, given the pieces that are left.
bool canHold(const Rules& rules, const Condition& condition, Piece victim, const Volleys& volleys);

} // namespace hiki
