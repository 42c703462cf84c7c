#pragma once

// Who can strike whom.

#include "engine/board/attacks.h"
#include "engine/rules/rules.h"

namespace hiki {

/// The pawns of the side to play that could strike en passant over `skipped`.
inline Bitboard enPassantStrikers(const Position& position, Square skipped) {
    const Board& board = position.board;
    const Color enemy = opponentOf(position.side);
    const Bitboard victim = ahead(enemy, bitOf(skipped)) & board.pieces(enemy, PieceType::Pawn);
    return beside(victim) & board.pieces(position.side, PieceType::Pawn) & ~position.spent;
}

/// The pieces of both colours that can make this kind of strike, spent or not.
inline Bitboard strikersOfKind(const Rules& rules, const Position& position, int kind) {
    const Bitboard able = position.board.pieces(rules.strikeKinds()[kind].scope.strikers);
    const auto token = rules.tokenUsedBy(kind);
    return token ? able & position.tokens[*token] : able;
}

/// The enemies at which the piece on `striker` can aim this kind of strike.
Bitboard victimsOfKind(const StrikeKind& kind, const Board& board, Color side, Square striker);

/// The greatest distance of an ordinary strike on a board with these squares.
int farthestReachOf(PieceType striker, Bitboard squares);

/// The enemies that could strike the king of the side to play if it stood on `square`, which is
/// empty or its own.
Bitboard threatsToKingOn(const Rules& rules, const Position& position, Square square);

} // namespace hiki
