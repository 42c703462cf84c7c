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

} // namespace

int farthestReachOf(PieceType striker, Bitboard squares) {
    int farthest = 1;
    for (const Square square : SquaresOf(reachOf(striker, Square{}, 0) & squares))
        farthest = std::max(farthest, distanceBetween(Square{}, square));
    return farthest;
}

Bitboard victimsOfKind(const StrikeKind& kind, const Board& board, Color side, Square striker) {
    const PieceType type = board.typeAt(striker);
    const Bitboard reach = kind.reach != nullptr ? kind.reach(board, side, striker)
                                                 : reachOf(type, striker, board.occupied());
    Bitboard victims = 0;
    for (const Square victim : SquaresOf(reach & board.pieces(opponentOf(side)))) {
        if (kind.scope.covers(type, board.typeAt(victim), distanceBetween(striker, victim)))
            victims |= bitOf(victim);
    }
    return victims;
}

Bitboard threatsToKingOn(const Rules& rules, const Position& position, Square square) {
    const Color enemy = opponentOf(position.side);
    Board board = position.board;
    board.toggle({position.side, PieceType::King},
                 board.pieces(position.side, PieceType::King) ^ bitOf(square));

    Bitboard threats = ordinaryStrikersOf(board, enemy, square);
    for (int index = 0; index < std::ssize(rules.strikeKinds()); ++index) {
        const StrikeKind& kind = rules.strikeKinds()[index];
        if (!kind.scope.victims.contains(PieceType::King))
            continue;
        for (const Square striker :
             SquaresOf(strikersOfKind(rules, position, index) & board.pieces(enemy))) {
            if (contains(victimsOfKind(kind, board, enemy, striker), square))
                threats |= bitOf(striker);
        }
    }
    return threats;
}

} // namespace hiki
