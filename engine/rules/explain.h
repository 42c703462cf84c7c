#pragma once

// The rules' answers to "why?", as sentences.

#include "engine/rules/need.h"
#include "engine/support/message.h"

namespace hiki {

/// Why a game that is over takes no action.
Message whyOver();

/// The reasons for a need: first its base, then each condition, then the limit if it was met.
std::vector<Message> explainNeed(const Rules& rules, const StrikeFacts& facts);
/// The same on a board, where a condition can name the piece behind it.
std::vector<Message> explainNeed(const Rules& rules, const Position& position, Action strike);

/// Why no board could have such a strike; nothing if one could.
std::optional<Message> whyImpossible(const Rules& rules, const StrikeFacts& facts);

/// Why an action that is not legal is not.
Message whyIllegal(const Rules& rules, const Position& position, Action action);
/// Throws that as an InputError.
void requireLegal(const Rules& rules, const Position& position, Action action);

} // namespace hiki
