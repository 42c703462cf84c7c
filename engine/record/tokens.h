#pragma once

// What a piece of typed text is, judged by its form alone.

#include "engine/record/text_stream.h"

#include <optional>

namespace hiki {

/// How far the lexer looks to tell what a line is.
inline constexpr std::size_t LookAhead = 400;

/// The length of the white space that `text` starts with, if any.
std::size_t spaceAt(std::string_view text);
/// Says whether any text is left.
bool skipSpace(TextStream& text);

/// Up to the next space or sign of PGN.
std::string_view wordAt(std::string_view text);
/// The word or sign that `text` starts with. A result is one word even as "1 - 0".
std::string_view tokenAt(std::string_view text);
/// The number of the turn that `text` starts with, as in "12.", "12)" or "12:".
std::optional<int> turnNumberAt(std::string_view text);
/// The length of a result in brackets that `text` starts with; else 0.
std::size_t bracketedResultAt(std::string_view text);

struct TypedDice {
    std::string faces;
    std::size_t length = 0;
};

/// The dice that `text` starts with, whatever stands between them. In a game whose turn numbers
/// have no dot, the one that is due is no die.
TypedDice diceAt(std::string_view text, std::optional<int> bareNumberDue);

/// Whether a line is the first of a game that has no tags.
bool startsMoves(std::string_view line);
/// Whether it holds turns or a result and nothing else.
bool isAllPlay(std::string_view line, bool evenALoneMove = false);
bool mentionsResult(std::string_view line);
/// Whether any part of it could be meant as a turn, a result or a tag.
bool mentionsPlay(std::string_view line);

} // namespace hiki
