#include "engine/rules/setup.h"

#include "engine/board/names.h"
#include "engine/rules/castling.h"

namespace hiki {

std::optional<Message> whyImpossible(const Rules& rules, const Position& position) {
    const Board& board = position.board;
    assert(board.ranks() == rules.ranks());
    if (const Bitboard outside = board.occupied() & ~rules.squares())
        return Message::tr("%1 is not on this board.").arg(nameOf(firstOf(outside)));
    if (board.pieces(PieceType::King) == 0)
        return Message::tr("There is no king on the board.");
    for (const Color color : Colors) {
        if (countOf(board.pieces(color, PieceType::King)) > 1) {
            return color == Color::White ? Message::tr("White has more than one king.")
                                         : Message::tr("Black has more than one king.");
        }
        if (const Bitboard pawns = board.pieces(color, PieceType::Pawn) & rules.lastRank(color))
            return Message::tr("The pawn on %1 is on its last rank.").arg(nameOf(firstOf(pawns)));
    }
    if (const Bitboard strays = position.spent & ~board.pieces(position.side)) {
        return Message::tr("%1 is marked as spent, but holds no piece of the side to play.")
            .arg(nameOf(firstOf(strays)));
    }
    for (std::size_t index = 0; index < rules.tokens().size(); ++index) {
        const Token& token = rules.tokens()[index];
        if (const Bitboard strays = position.tokens[index] & ~board.pieces(token.holders)) {
            return Message::tr("%1 holds no piece that can carry the token \"%2\".")
                .arg(nameOf(firstOf(strays)))
                .arg(token.id);
        }
    }
    return std::nullopt;
}

Position withoutIdleRights(const Rules& rules, Position position) {
    position.castling &= possibleCastling(rules, position.board);
    if (const auto skipped = position.enPassant) {
        const bool usable = rankOf(*skipped) == rules.rankFor(opponentOf(position.side), 2) &&
                            !position.board.at(*skipped) && !position.isOver() &&
                            enPassantStrikers(rules, position, *skipped) != 0;
        if (!usable)
            position.enPassant.reset();
    }
    return position;
}

} // namespace hiki
