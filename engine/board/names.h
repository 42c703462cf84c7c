#pragma once

#include "engine/board/bitboard.h"
#include "engine/support/message.h"

#include <optional>

namespace hiki {

std::string nameOf(Square square);
/// Reads "e4". The square may still lie beyond a short board.
std::optional<Square> parseSquare(std::string_view text);

/// "pawn", "knight" and so on.
Message nameOf(PieceType type);
std::optional<PieceType> parsePieceName(std::string_view english);

/// The lower-case English letter of FEN.
char letterOf(PieceType type);
std::optional<PieceType> parsePieceLetter(char letterInAnyCase);

} // namespace hiki
