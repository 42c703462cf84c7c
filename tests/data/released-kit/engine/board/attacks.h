#pragma once

#include "engine/board/bitboard.h"

namespace hiki {
namespace detail {

inline constexpr int InnerOccupancies = 64;
inline constexpr Bitboard FileB = FileA << 1;
inline constexpr Bitboard DiagonalC2H7 = 0x0080402010080400;

/// A multiplication gathers the six inner squares of a line into an index. The tables take 11 KB
/// and need neither a start-up step nor a special instruction.
struct AttackTables {
    struct Masks {
        Bitboard rank, diagonal, antiDiagonal, leaps, neighbours;
    };
    using Lines = std::array<std::array<Bitboard, InnerOccupancies>, FileCount>;

    BySquare<Masks> masks;
    Lines byFile; // The reached files, on every rank.
    Lines byRank; // The reached ranks, on file a.
};

extern const AttackTables attackTables;

constexpr Bitboard indexOfLine(Bitboard occupiedOnLine) {
    return (occupiedOnLine * FileB) >> 58;
}

constexpr Bitboard indexOfFileA(Bitboard occupiedOnFileA) {
    return (occupiedOnFileA * DiagonalC2H7) >> 58;
}

inline Bitboard slideAlong(Bitboard line, Square from, Bitboard occupied) {
    return line & attackTables.byFile[fileOf(from)][indexOfLine(line & occupied)];
}

inline Bitboard slideAlongFile(Square from, Bitboard occupied) {
    const int file = fileOf(from);
    return attackTables.byRank[rankOf(from)][indexOfFileA(FileA & (occupied >> file))] << file;
}

} // namespace detail

inline Bitboard neighboursOf(Square square) {
    return detail::attackTables.masks[square].neighbours;
}

/// The squares that an officer or a king attacks in the chess sense. A pawn gets none: in Hiki it
/// strikes as every piece does, at its neighbours.
inline Bitboard attacksOf(PieceType type, Square from, Bitboard occupied) {
    const auto& masks = detail::attackTables.masks[from];
    const auto diagonals = [&] {
        return detail::slideAlong(masks.diagonal, from, occupied) |
               detail::slideAlong(masks.antiDiagonal, from, occupied);
    };
    const auto straights = [&] {
        return detail::slideAlong(masks.rank, from, occupied) |
               detail::slideAlongFile(from, occupied);
    };
    switch (type) {
    case PieceType::Knight: return masks.leaps;
    case PieceType::Bishop: return diagonals();
    case PieceType::Rook: return straights();
    case PieceType::Queen: return diagonals() | straights();
    case PieceType::King: return masks.neighbours;
    case PieceType::Pawn: break;
    }
    return 0;
}

/// The squares where an ordinary strike, adjacent or ranged, could find a victim.
inline Bitboard reachOf(PieceType type, Square from, Bitboard occupied) {
    return attacksOf(type, from, occupied) | neighboursOf(from);
}

} // namespace hiki
