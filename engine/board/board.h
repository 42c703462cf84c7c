#pragma once

#include "engine/board/bitboard.h"

#include <optional>

namespace hiki {

/// Where the pieces stand.
class Board {
public:
    Board() = default;
    explicit Board(int ranks) : m_ranks(ranks) {}

    int ranks() const { return m_ranks; }
    /// The squares of the rank that `color` calls its `nth`, counted from 0.
    Bitboard rank(Color color, int nth) const {
        return rankMask(color == Color::White ? nth : m_ranks - 1 - nth);
    }

    Bitboard occupied() const { return m_byColor[Color::White] | m_byColor[Color::Black]; }
    Bitboard pieces(Color color) const { return m_byColor[color]; }
    Bitboard pieces(PieceType type) const { return m_byType[type]; }
    Bitboard pieces(Color color, PieceType type) const { return pieces(color) & pieces(type); }
    Bitboard pieces(PieceSet types) const {
        Bitboard squares = 0;
        for (const PieceType type : PieceTypes)
            squares |= types.contains(type) ? pieces(type) : 0;
        return squares;
    }

    PieceType typeAt(Square square) const {
        assert(contains(occupied(), square));
        // A sum has no branch for the processor to guess wrong.
        int index = 0;
        for (const PieceType type : PieceTypes)
            index += contains(pieces(type), square) ? indexOf(type) : 0;
        return static_cast<PieceType>(index);
    }

    std::optional<Piece> at(Square square) const {
        if (!contains(occupied(), square))
            return std::nullopt;
        return Piece{contains(pieces(Color::White), square) ? Color::White : Color::Black,
                     typeAt(square)};
    }

    void put(Square square, Piece piece) {
        assert(!contains(occupied(), square));
        toggle(piece, bitOf(square));
    }

    /// Takes `piece` off those of `squares` where it stands, and puts it on the others.
    void toggle(Piece piece, Bitboard squares) {
        m_byColor[piece.color] ^= squares;
        m_byType[piece.type] ^= squares;
    }

    void clear(Square square) {
        if (const auto piece = at(square))
            toggle(*piece, bitOf(square));
    }

    bool operator==(const Board&) const = default;

private:
    ByColor<Bitboard> m_byColor;
    ByPieceType<Bitboard> m_byType;
    int m_ranks = MostRanks;
};

} // namespace hiki
