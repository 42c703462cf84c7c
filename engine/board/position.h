#pragma once

#include "engine/board/board.h"

namespace hiki {

/// A position's two counters stop here.
inline constexpr int HighestCounter = 1'000'000;

inline constexpr std::size_t MostTokens = 16;

/// All that decides what can happen next, given the rules. A small value: copy it freely.
struct Position {
    Board board;
    /// The pieces that carry each token, in the order of Rules::tokens().
    std::array<Bitboard, MostTokens> tokens{};
    /// The pieces that have tried in the volley under way.
    Bitboard spent = 0;
    /// The rooks with which their king may still castle.
    Bitboard castling = 0;
    int quietTurns = 0;
    int moveNumber = 1;
    /// The skipped square, set only while an en passant strike is legal.
    std::optional<Square> enPassant;
    Color side = Color::White;

    bool inVolley() const { return spent != 0; }

    /// Whether a king has fallen.
    bool isOver() const {
        const Bitboard kings = board.pieces(PieceType::King);
        return (kings & (kings - 1)) == 0;
    }

    std::optional<Color> winner() const {
        if (!isOver())
            return std::nullopt;
        return board.pieces(Color::White, PieceType::King) != 0 ? Color::White : Color::Black;
    }

    bool operator==(const Position&) const = default;
};

/// A key for tables of positions. The two counters are left out, since no action depends on them.
std::uint64_t hashOf(const Position& position);

} // namespace hiki
