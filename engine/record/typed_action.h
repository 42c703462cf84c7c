#pragma once

// Actions as people type them, turned into the notation of action_text.h.

#include "engine/rules/rules.h"

namespace hiki {

/// The language of the piece letters.
enum class Letters : std::uint8_t { English, Finnish };

/// A word without its move number and annotations. Empty if it has nothing else.
std::string bareWord(std::string_view typed);

/// Whether a bare word has the form of an action, legal or not.
bool looksLikeAction(std::string_view word);

/// Whether a word names the square of a piece of the side to play, as the first of "e2 - e4" does.
bool isOnlyAnOrigin(const Position& position, std::string_view word);
/// In a volley: whether a word is a move, or a strike at the side to play.
bool opensNextTurn(const Position& position, std::string_view word);

/// "g1f3" for "Nf3" or "Ng1-f3". Throws InputError if the word fits no one piece.
std::string inCoordinates(const Rules& rules, const Position& position, std::string_view word,
                          Letters letters);

} // namespace hiki
