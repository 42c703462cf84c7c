#include "engine/rules/apply.h"

#include "engine/rules/castling.h"

#include <span>

namespace hiki {
namespace {

constexpr std::array BackRank{PieceType::Rook,   PieceType::Knight, PieceType::Bishop,
                              PieceType::Queen,  PieceType::King,   PieceType::Bishop,
                              PieceType::Knight, PieceType::Rook};

std::span<Bitboard> tokensIn(const Rules& rules, Position& position) {
    return std::span(position.tokens).first(rules.tokens().size());
}

void loseCastling(const Rules& rules, Position& position, Piece piece, Square square) {
    position.castling &=
        ~(piece.type == PieceType::King ? rules.homeRank(piece.color) : bitOf(square));
}

void carry(const Rules& rules, Position& position, Piece piece, Square from, Square to) {
    const Bitboard both = bitOf(from) | bitOf(to);
    position.board.toggle(piece, both);
    for (Bitboard& holders : tokensIn(rules, position))
        holders ^= contains(holders, from) ? both : 0;
    loseCastling(rules, position, piece, from);
}

void remove(const Rules& rules, Position& position, Piece piece, Square square) {
    position.board.toggle(piece, bitOf(square));
    for (Bitboard& holders : tokensIn(rules, position))
        holders &= ~bitOf(square);
    loseCastling(rules, position, piece, square);
}

void add(const Rules& rules, Position& position, Piece piece, Square square) {
    position.board.put(square, piece);
    for (std::size_t index = 0; index < rules.tokens().size(); ++index) {
        if (rules.tokens()[index].holders.contains(piece.type))
            position.tokens[index] |= bitOf(square);
    }
}

void advance(const Rules& rules, Position& position, Piece piece, Action action) {
    if (const auto promotion = action.promotion()) {
        remove(rules, position, piece, action.from());
        add(rules, position, {piece.color, *promotion}, action.to());
    } else {
        carry(rules, position, piece, action.from(), action.to());
    }
}

void offerEnPassant(const Rules& rules, Position& position, std::optional<Square> skipped) {
    const bool legal =
        skipped && !position.isOver() && enPassantStrikers(rules, position, *skipped) != 0;
    position.enPassant = legal ? skipped : std::nullopt;
}

void countOn(int& counter) {
    counter = std::min(counter + 1, HighestCounter);
}

void endTurn(Position& position) {
    if (position.side == Color::Black)
        countOn(position.moveNumber);
    position.side = opponentOf(position.side);
    position.spent = 0;
    position.enPassant.reset();
}

void applyMove(const Rules& rules, Position& position, Action move) {
    const Piece mover{position.side, position.board.typeAt(move.from())};
    advance(rules, position, mover, move);
    if (move.type() == Action::Type::Castling) {
        const Castling castling = Castling::withKingTo(move.to());
        carry(rules, position, {mover.color, PieceType::Rook}, castling.rookFrom, castling.rookTo);
    }
    endTurn(position);
    if (mover.type != PieceType::Pawn) {
        countOn(position.quietTurns);
        return;
    }
    position.quietTurns = 0;
    const Bitboard oneStep = ahead(mover.color, bitOf(move.from()));
    if (!contains(oneStep, move.to()))
        offerEnPassant(rules, position, firstOf(oneStep));
}

void applyStrike(const Rules& rules, Position& position, Action strike, Outcome outcome) {
    if (const auto kind = strike.kind()) {
        if (const auto token = rules.tokenUsedBy(*kind))
            position.tokens[*token] &= ~bitOf(strike.from());
    }
    Square striker = strike.from();
    if (outcome == Outcome::Hit) {
        const Piece victim{opponentOf(position.side), position.board.typeAt(strike.victim())};
        remove(rules, position, victim, strike.victim());
        if (advancesOnHit(rules, strike)) {
            advance(rules, position, {position.side, position.board.typeAt(striker)}, strike);
            striker = strike.to();
        }
    }
    position.spent |= bitOf(striker);
    position.quietTurns = 0;
    offerEnPassant(rules, position, position.enPassant);
}

} // namespace

Position startPosition(const Rules& rules) {
    Position position{.board = Board(rules.ranks())};
    for (const Color color : Colors) {
        for (int file = 0; file < FileCount; ++file) {
            add(rules, position, {color, BackRank[file]}, squareAt(file, rules.rankFor(color, 0)));
            add(rules, position, {color, PieceType::Pawn}, squareAt(file, rules.rankFor(color, 1)));
        }
    }
    position.castling = possibleCastling(rules, position.board);
    return position;
}

Position applied(const Rules& rules, Position position, Action action, Outcome outcome) {
    if (action.isStrike()) {
        applyStrike(rules, position, action, outcome);
    } else if (action.isMove()) {
        applyMove(rules, position, action);
    } else {
        const bool forcedPass = !position.inVolley();
        if (forcedPass)
            countOn(position.quietTurns);
        endTurn(position);
    }
    return position;
}

bool advancesOnHit(const Rules& rules, Action strike) {
    if (const auto choice = strike.choice())
        return rules.hitChoices()[*choice].advances;
    return !strike.kind() && contains(neighboursOf(strike.from()), strike.victim());
}

Position withTurnFor(Position position, Color side) {
    if (position.side != side)
        position.enPassant.reset();
    position.side = side;
    position.spent = 0;
    return position;
}

} // namespace hiki
