#pragma once

#include "engine/rules/reach.h"

namespace hiki {

inline constexpr int KingFile = 4;

/// The squares of one castling.
struct Castling {
    Square kingFrom, kingTo, rookFrom, rookTo;

    static constexpr Castling withRookOn(Square rook) {
        const int rank = rankOf(rook);
        const int towardsRook = fileOf(rook) > KingFile ? 1 : -1;
        return {squareAt(KingFile, rank), squareAt(KingFile + 2 * towardsRook, rank), rook,
                squareAt(KingFile + towardsRook, rank)};
    }

    static constexpr Castling withKingTo(Square king) {
        return withRookOn(squareAt(fileOf(king) > KingFile ? FileCount - 1 : 0, rankOf(king)));
    }

    /// The squares between king and rook.
    constexpr Bitboard between() const {
        return bitOf(kingTo) | (beside(bitOf(kingTo)) & ~bitOf(rookFrom));
    }
};

struct Threat {
    Square striker, square;
};

/// A threat that forbids this castling, whose way must be empty.
inline std::optional<Threat> firstThreatTo(const Rules& rules, const Position& position,
                                           const Castling& castling) {
    for (const Square square : {castling.kingFrom, castling.rookTo, castling.kingTo}) {
        if (const Bitboard strikers = threatsToKingOn(rules, position, square))
            return Threat{firstOf(strikers), square};
    }
    return std::nullopt;
}

/// The rooks that stand at home together with their king: the most that can have the right.
inline Bitboard possibleCastling(const Rules& rules, const Board& board) {
    Bitboard rooks = 0;
    for (const Color color : Colors) {
        const Bitboard home = rules.homeRank(color);
        if ((board.pieces(color, PieceType::King) & home & (FileA << KingFile)) != 0)
            rooks |= board.pieces(color, PieceType::Rook) & home & (FileA | FileH);
    }
    return rooks;
}

} // namespace hiki
