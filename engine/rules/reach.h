#pragma once

// Who can strike whom.

#include "engine/board/attacks.h"
#include "engine/rules/rules.h"

namespace hiki {

/// Those of the enemies on `victims` at which the piece on `from` is banned an ordinary strike.
Bitboard bannedAmong(const Rules& rules, const Board& board, Piece striker, Square from,
                     Bitboard victims);

/// The rest of them. Most pieces have no bans, and pay for no call.
inline Bitboard withoutBanned(const Rules& rules, const Board& board, Piece striker, Square from,
                              Bitboard victims) {
    return rules.hasBansFor(striker) ? victims & ~bannedAmong(rules, board, striker, from, victims)
                                     : victims;
}

/// The pawns of the side to play that could strike en passant over `skipped`.
inline Bitboard enPassantStrikers(const Rules& rules, const Position& position, Square skipped) {
    if (rules.bannedDirections({position.side, PieceType::Pawn}, PieceType::Pawn, 1)
            .contains(StrikeDirection::Sideways))
        return 0;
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

/// The enemies at which one side's `strikersOfKind` can aim a kind of strike.
class KindAim {
public:
    KindAim(const StrikeKind& kind, const Board& board, Color side);

    Bitboard victimsOf(Square striker) const {
        const Bitboard inScope = m_targets & m_nearEnough[striker] & ~m_tooNear[striker];
        if (inScope == 0)
            return 0;
        return inScope &
               (m_kind.reach ? m_kind.reach(m_board, m_side, striker)
                             : reachOf(m_board.typeAt(striker), striker, m_board.occupied()));
    }

private:
    const StrikeKind& m_kind;
    const Board& m_board;
    Color m_side;
    Bitboard m_targets;
    const BySquare<Bitboard>& m_nearEnough;
    const BySquare<Bitboard>& m_tooNear;
};

/// The greatest distance of an ordinary strike on a board with these squares.
int farthestReachOf(PieceType striker, Bitboard squares);

/// The enemies that could strike the king of the side to play if it stood on `square`, which is
/// empty or its own.
Bitboard threatsToKingOn(const Rules& rules, const Position& position, Square square);

} // namespace hiki
