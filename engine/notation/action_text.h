#pragma once

// Actions as text. Every reader here throws InputError.

#include "engine/game/event.h"

namespace hiki {

/// "e2e4", "b7xa8q", "a1xa7:suffix" or "end".
std::string formatAction(const Rules& rules, Action action);
/// "dice=3 need=5 odds=4/216".
std::string formatNeed(Need need);

/// "626", "hit" or "miss". Real dice end in "r": "626r".
std::string formatRoll(const Roll& roll);
Roll parseRoll(Need need, std::string_view text);

/// An action with its roll: "e4xd5/5", "b7xa8:open/5".
std::string formatPlayed(const Rules& rules, const PlayedAction& played);
/// Reads a legal action with its roll, in any letter case.
PlayedAction parsePlayed(const Rules& rules, const Position& position, std::string_view text);

} // namespace hiki
