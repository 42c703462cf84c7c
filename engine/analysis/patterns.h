#pragma once

// Small arrangements of pieces, each with a number and weights of its own in the network. They come
// from the board alone. Any change needs a new fit of the weights.

#include "engine/analysis/safe_squares.h"

namespace hiki {
namespace patterns {

/// Numbers every combination of some small counts, from `first` on.
template <int... Sizes>
struct Family {
    int first;

    constexpr int end() const { return first + (Sizes * ...); }
    constexpr int operator()(auto... counts) const {
        int index = 0;
        ((index = index * Sizes + counts), ...);
        return first + index;
    }
};

inline constexpr int Types = PieceTypes.size();
/// The mover's types of piece, and then the waiter's.
inline constexpr int Kinds = 2 * Types;

/// Kind, and how many there are.
inline constexpr Family<Kinds, 8> Army{0};
/// Kind, rank, and files from the edge.
inline constexpr Family<Kinds, MostRanks, FileCount / 2> Place{Army.end()};
/// Kind, and its friends next to it, enemies next to it and enemies two steps away.
inline constexpr Family<Kinds, 3, 3, 3> Company{Place.end()};
/// An officer's kind, and its moves to squares with no enemy beside them.
inline constexpr Family<Kinds, 8> Freedom{Company.end()};
/// An officer's kind, the type that it attacks at range, and whether beyond two steps.
inline constexpr Family<Kinds, Types, 2> Aim{Freedom.end()};
/// Whose king, and the kind, files and ranks of a piece within three steps of him.
inline constexpr Family<2, Kinds, 4, 7> NearKing{Aim.end()};
/// The types of the mover's piece and of an enemy within two steps, and the files and ranks to it.
inline constexpr Family<Types, Types, 3, 5> Encounter{NearKing.end()};

constexpr int upToTwo(Bitboard squares) {
    return (squares != 0 ? 1 : 0) + ((squares & (squares - 1)) != 0 ? 1 : 0);
}

constexpr int filesBetween(Square one, Square other) {
    return std::max(fileOf(one) - fileOf(other), fileOf(other) - fileOf(one));
}

template <typename Visit>
class Finder {
public:
    Finder(const Board& board, Color mover, Visit& visit)
        : m_board(board), m_mover(mover), m_visit(visit) {}

    void findAll() {
        findArmy(m_mover, 0);
        findArmy(opponentOf(m_mover), Types);
        findNearKing(m_mover, 0);
        findNearKing(opponentOf(m_mover), 1);
        findEncounters();
    }

private:
    void findArmy(Color side, int firstKind) {
        const Bitboard own = m_board.pieces(side);
        const Bitboard enemies = m_board.pieces(opponentOf(side));
        const Bitboard safe = safeSquaresFor(side, m_board);
#pragma GCC unroll 6
        for (const PieceType type : PieceTypes) {
            const int kind = firstKind + indexOf(type);
            int count = 0;
            for (const Square square : SquaresOf(m_board.pieces(side, type))) {
                ++count;
                m_kinds[square] = static_cast<std::uint8_t>(kind);
                const Bitboard next = neighboursOf(square);
                m_visit(Place(kind, rankSeenBy(side, square),
                              std::min(fileOf(square), FileCount - 1 - fileOf(square))));
                m_visit(Company(kind, upToTwo(next & own), upToTwo(next & enemies),
                                upToTwo(around(next) & ~next & enemies)));
                if (type == PieceType::Pawn || type == PieceType::King)
                    continue;
                const Bitboard attacks = attacksOf(type, square, m_board.occupied());
                m_visit(Freedom(kind, std::min(7, countOf(attacks & safe))));
                for (const Square victim : SquaresOf(attacks & enemies & ~next)) {
                    m_visit(Aim(kind, indexOf(m_board.typeAt(victim)),
                                contains(around(next), victim) ? 0 : 1));
                }
            }
            m_visit(Army(kind, std::min(7, count)));
        }
    }

    void findNearKing(Color side, int whose) {
        const Square king = firstOf(m_board.pieces(side, PieceType::King));
        const Bitboard near = around(around(neighboursOf(king))) & ~bitOf(king);
        for (const Square square : SquaresOf(near & m_board.occupied())) {
            m_visit(NearKing(whose, m_kinds[square], filesBetween(king, square),
                             3 + ranksAhead(king, square)));
        }
    }

    void findEncounters() {
        const Bitboard enemies = m_board.pieces(opponentOf(m_mover));
        for (const Square square : SquaresOf(m_board.pieces(m_mover) & around(around(enemies)))) {
            for (const Square enemy : SquaresOf(around(neighboursOf(square)) & enemies)) {
                m_visit(Encounter(m_kinds[square], m_kinds[enemy] - Types,
                                  filesBetween(square, enemy), 2 + ranksAhead(square, enemy)));
            }
        }
    }

    /// A short board lacks ranks in the middle, so that both its ends count as ends.
    int rankSeenBy(Color side, Square square) const {
        const int ranks = m_board.ranks();
        const int rank = side == Color::White ? rankOf(square) : ranks - 1 - rankOf(square);
        return rank + (2 * rank < ranks ? 0 : MostRanks - ranks);
    }

    int ranksAhead(Square from, Square to) const {
        return (m_mover == Color::White ? 1 : -1) * (rankOf(to) - rankOf(from));
    }

    const Board& m_board;
    const Color m_mover;
    Visit& m_visit;
    BySquare<std::uint8_t> m_kinds;
};

} // namespace patterns

inline constexpr std::size_t PatternCount = patterns::Encounter.end();

/// Calls `visit` with the number of each pattern, as often as the board has it. Both kings must
/// stand.
template <typename Visit>
void forEachPattern(const Board& board, Color mover, Visit visit) {
    patterns::Finder(board, mover, visit).findAll();
}

} // namespace hiki
