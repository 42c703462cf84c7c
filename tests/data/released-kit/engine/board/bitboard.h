#pragma once

#include "engine/board/types.h"

#include <bit>
#include <cassert>

namespace hiki {

/// A set of squares, one bit each.
using Bitboard = std::uint64_t;

inline constexpr Bitboard FileA = 0x0101010101010101;
inline constexpr Bitboard FileH = FileA << (FileCount - 1);

constexpr Bitboard bitOf(Square square) {
    return Bitboard{1} << indexOf(square);
}

constexpr Bitboard rankMask(int rank) {
    return Bitboard{0xFF} << (rank * FileCount);
}

constexpr bool contains(Bitboard squares, Square square) {
    return (squares & bitOf(square)) != 0;
}

/// Where the build may not assume a counting instruction, std::popcount is a slow library call.
/// Where it may, compilers turn this into that instruction.
constexpr int countOf(Bitboard squares) {
    squares -= (squares >> 1) & 0x5555555555555555;
    squares = (squares & 0x3333333333333333) + ((squares >> 2) & 0x3333333333333333);
    return static_cast<int>((((squares + (squares >> 4)) & 0x0F0F0F0F0F0F0F0F) * FileA) >> 56);
}

constexpr Square firstOf(Bitboard squares) {
    assert(squares != 0);
    return static_cast<Square>(std::countr_zero(squares));
}

/// The squares one rank further on, as `color`'s pawns go.
constexpr Bitboard ahead(Color color, Bitboard squares) {
    return color == Color::White ? squares << FileCount : squares >> FileCount;
}

/// The squares to the left and right of any of `squares`.
constexpr Bitboard beside(Bitboard squares) {
    return ((squares & ~FileH) << 1) | ((squares & ~FileA) >> 1);
}

/// The squares adjacent to any of `squares`.
constexpr Bitboard around(Bitboard squares) {
    const Bitboard sides = beside(squares);
    const Bitboard row = sides | squares;
    return sides | (row << FileCount) | (row >> FileCount);
}

/// For `for (const Square square : SquaresOf(bitboard))`, from a1 upwards.
class SquaresOf {
public:
    constexpr explicit SquaresOf(Bitboard squares) : m_left(squares) {}

    constexpr SquaresOf begin() const { return *this; }
    static constexpr SquaresOf end() { return SquaresOf(0); }
    constexpr Square operator*() const { return firstOf(m_left); }
    constexpr void operator++() { m_left &= m_left - 1; }
    constexpr bool operator==(const SquaresOf&) const = default;

private:
    Bitboard m_left;
};

} // namespace hiki
