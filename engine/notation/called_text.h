#pragma once

// Strikes with no board as text. Every reader here throws InputError.

#include "engine/game/event.h"

namespace hiki {

/// A strike with no board: "RxP@3", then ":" and the id of its kind and of each condition.
std::string formatFacts(const Rules& rules, const StrikeFacts& facts);
StrikeFacts parseFacts(const Rules& rules, Color side, std::string_view text);
/// Switches on the kind of strike or the condition with this id.
void addNamedFact(const Rules& rules, std::string_view id, StrikeFacts& facts);

/// The same with its side and its roll: "w:RxP@3/626".
std::string formatCalled(const Rules& rules, const CalledStrike& strike);
CalledStrike parseCalled(const Rules& rules, std::string_view text, bool opensVolley = false);

/// "w KQRRBNPPP arrow=1".
std::string formatRecount(const Rules& rules, const Recount& recount);
Recount parseRecount(const Rules& rules, std::string_view text);

} // namespace hiki
