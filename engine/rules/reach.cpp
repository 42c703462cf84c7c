#include "engine/rules/reach.h"

namespace hiki {
namespace {

Bitboard ordinaryStrikersOf(const Board& board, Color side, Square square) {
    const auto along = [&](PieceType type) { return attacksOf(type, square, board.occupied()); };
    const Bitboard queens = board.pieces(PieceType::Queen);
    return board.pieces(side) &
           (neighboursOf(square) | (along(PieceType::Knight) & board.pieces(PieceType::Knight)) |
            (along(PieceType::Bishop) & (board.pieces(PieceType::Bishop) | queens)) |
            (along(PieceType::Rook) & (board.pieces(PieceType::Rook) | queens)));
}

const BySquare<Bitboard>& squaresWithin(int distance) {
    static constexpr auto Tables = [] {
        std::array<BySquare<Bitboard>, FileCount> tables{};
        for (const Square from : SquaresOf(~Bitboard{0})) {
            for (const Square to : SquaresOf(~Bitboard{0})) {
                for (int most = distanceBetween(from, to); most < FileCount; ++most)
                    tables[most][from] |= bitOf(to);
            }
        }
        return tables;
    }();
    return Tables[std::clamp(distance, 0, FileCount - 1)];
}

} // namespace

KindAim::KindAim(const StrikeKind& kind, const Board& board, Color side)
    : m_kind(kind), m_board(board), m_side(side),
      m_targets(board.pieces(opponentOf(side)) & board.pieces(kind.scope.victims)),
      m_nearEnough(squaresWithin(kind.scope.farthest)),
      m_tooNear(squaresWithin(kind.scope.nearest - 1)) {}

int farthestReachOf(PieceType striker, Bitboard squares) {
    int farthest = 1;
    for (const Square square : SquaresOf(reachOf(striker, Square{}, 0) & squares))
        farthest = std::max(farthest, distanceBetween(Square{}, square));
    return farthest;
}

Bitboard bannedAmong(const Rules& rules, const Board& board, Piece striker, Square from,
                     Bitboard victims) {
    Bitboard banned = 0;
    for (const Square to : SquaresOf(victims)) {
        if (rules.bannedDirections(striker, board.typeAt(to), distanceBetween(from, to))
                .contains(directionBetween(striker.color, from, to)))
            banned |= bitOf(to);
    }
    return banned;
}

Bitboard threatsToKingOn(const Rules& rules, const Position& position, Square square) {
    const Color enemy = opponentOf(position.side);
    Board board = position.board;
    board.toggle({position.side, PieceType::King},
                 board.pieces(position.side, PieceType::King) ^ bitOf(square));

    Bitboard threats = 0;
    for (const Square from : SquaresOf(ordinaryStrikersOf(board, enemy, square))) {
        if (withoutBanned(rules, board, {enemy, board.typeAt(from)}, from, bitOf(square)) != 0)
            threats |= bitOf(from);
    }
    for (int index = 0; index < std::ssize(rules.strikeKinds()); ++index) {
        const StrikeKind& kind = rules.strikeKinds()[index];
        if (!kind.scope.victims.contains(PieceType::King))
            continue;
        const KindAim aim(kind, board, enemy);
        for (const Square striker :
             SquaresOf(strikersOfKind(rules, position, index) & board.pieces(enemy))) {
            if (contains(aim.victimsOf(striker), square))
                threats |= bitOf(striker);
        }
    }
    return threats;
}

} // namespace hiki
