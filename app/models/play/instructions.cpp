#include "app/models/play/instructions.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "engine/rules/after_hit.h"
#include "engine/rules/castling.h"

namespace hiki {
namespace {

using Sentences = ByPieceType<const char*>;

constexpr ByColor<Sentences> Remove{{{
    {{QT_TRANSLATE_NOOP("Instructions", "Remove the white pawn from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the white knight from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the white bishop from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the white rook from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the white queen from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the white king from %1.")}},
    {{QT_TRANSLATE_NOOP("Instructions", "Remove the black pawn from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the black knight from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the black bishop from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the black rook from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the black queen from %1."),
      QT_TRANSLATE_NOOP("Instructions", "Remove the black king from %1.")}},
}}};

constexpr ByColor<Sentences> Move{{{
    {{QT_TRANSLATE_NOOP("Instructions", "Move the white pawn from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the white knight from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the white bishop from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the white rook from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the white queen from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the white king from %1 to %2.")}},
    {{QT_TRANSLATE_NOOP("Instructions", "Move the black pawn from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the black knight from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the black bishop from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the black rook from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the black queen from %1 to %2."),
      QT_TRANSLATE_NOOP("Instructions", "Move the black king from %1 to %2.")}},
}}};

constexpr Sentences StaysOn{{
    QT_TRANSLATE_NOOP("Instructions", "The pawn stays on %1."),
    QT_TRANSLATE_NOOP("Instructions", "The knight stays on %1."),
    QT_TRANSLATE_NOOP("Instructions", "The bishop stays on %1."),
    QT_TRANSLATE_NOOP("Instructions", "The rook stays on %1."),
    QT_TRANSLATE_NOOP("Instructions", "The queen stays on %1."),
    QT_TRANSLATE_NOOP("Instructions", "The king stays on %1."),
}};

constexpr Sentences ReplaceWith{{
    "",
    QT_TRANSLATE_NOOP("Instructions", "Replace it with a knight."),
    QT_TRANSLATE_NOOP("Instructions", "Replace it with a bishop."),
    QT_TRANSLATE_NOOP("Instructions", "Replace it with a rook."),
    QT_TRANSLATE_NOOP("Instructions", "Replace it with a queen."),
    "",
}};

constexpr ByColor<Sentences> Take{{{
    {{QT_TRANSLATE_NOOP("Instructions", "Take the white pawn."),
      QT_TRANSLATE_NOOP("Instructions", "Take the white knight."),
      QT_TRANSLATE_NOOP("Instructions", "Take the white bishop."),
      QT_TRANSLATE_NOOP("Instructions", "Take the white rook."),
      QT_TRANSLATE_NOOP("Instructions", "Take the white queen."),
      QT_TRANSLATE_NOOP("Instructions", "Take the white king.")}},
    {{QT_TRANSLATE_NOOP("Instructions", "Take the black pawn."),
      QT_TRANSLATE_NOOP("Instructions", "Take the black knight."),
      QT_TRANSLATE_NOOP("Instructions", "Take the black bishop."),
      QT_TRANSLATE_NOOP("Instructions", "Take the black rook."),
      QT_TRANSLATE_NOOP("Instructions", "Take the black queen."),
      QT_TRANSLATE_NOOP("Instructions", "Take the black king.")}},
}}};

constexpr ByColor<Sentences> PutBack{{{
    {{QT_TRANSLATE_NOOP("Instructions", "Put the white pawn back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the white knight back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the white bishop back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the white rook back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the white queen back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the white king back on %1.")}},
    {{QT_TRANSLATE_NOOP("Instructions", "Put the black pawn back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the black knight back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the black bishop back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the black rook back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the black queen back on %1."),
      QT_TRANSLATE_NOOP("Instructions", "Put the black king back on %1.")}},
}}};

constexpr Sentences YoursMoves{{
    QT_TRANSLATE_NOOP("Instructions", "Your pawn moves to its square."),
    QT_TRANSLATE_NOOP("Instructions", "Your knight moves to its square."),
    QT_TRANSLATE_NOOP("Instructions", "Your bishop moves to its square."),
    QT_TRANSLATE_NOOP("Instructions", "Your rook moves to its square."),
    QT_TRANSLATE_NOOP("Instructions", "Your queen moves to its square."),
    QT_TRANSLATE_NOOP("Instructions", "Your king moves to its square."),
}};

constexpr Sentences YoursStays{{
    QT_TRANSLATE_NOOP("Instructions", "Your pawn stays."),
    QT_TRANSLATE_NOOP("Instructions", "Your knight stays."),
    QT_TRANSLATE_NOOP("Instructions", "Your bishop stays."),
    QT_TRANSLATE_NOOP("Instructions", "Your rook stays."),
    QT_TRANSLATE_NOOP("Instructions", "Your queen stays."),
    QT_TRANSLATE_NOOP("Instructions", "Your king stays."),
}};

QString moveSentence(Piece piece, Square from, Square to) {
    return Instructions::tr(Move[piece.color][piece.type])
        .arg(Wording::square(from), Wording::square(to));
}

} // namespace

QString Instructions::onBoard(const Rules& rules, const Position& before,
                              const PlayedAction& played) {
    const Action action = played.action;
    const Piece piece{before.side, before.board.typeAt(action.from())};
    QStringList sentences;
    if (action.isStrike()) {
        sentences << tr(Remove[opponentOf(piece.color)][before.board.typeAt(action.victim())])
                         .arg(Wording::square(action.victim()));
    }
    if (action.isMove() || advancesOnHit(rules, action))
        sentences << moveSentence(piece, action.from(), action.to());
    else
        sentences << tr(StaysOn[piece.type]).arg(Wording::square(action.from()));
    if (action.type() == Action::Type::Castling) {
        const Castling castling = Castling::withKingTo(action.to());
        sentences << moveSentence({piece.color, PieceType::Rook}, castling.rookFrom,
                                  castling.rookTo);
    }
    if (const auto promotion = action.promotion())
        sentences << tr(ReplaceWith[*promotion]);
    return sentences.join('\n');
}

QString Instructions::withNoBoard(const Rules& rules, const CalledStrike& strike) {
    const StrikeFacts& facts = strike.facts;
    QStringList sentences{tr(Take[opponentOf(strike.facts.side)][facts.victim])};
    if (facts.victim != PieceType::King) {
        const bool pawnAdvances = advancesOnHit(facts) && facts.striker == PieceType::Pawn;
        sentences << tr((advancesOnHit(facts) ? YoursMoves : YoursStays)[facts.striker]);
        if (pawnAdvances && facts.victim != PieceType::Pawn)
            sentences << tr("If that is the last rank, promote it: Menu, Armies.");
        for (const HitChoice* choice : choicesAfterHit(rules, facts))
            sentences << translated(choice->offer);
    }
    return sentences.join('\n');
}

QString Instructions::restoring(const Board& real, const Board& wanted) {
    QStringList removals;
    QStringList strikers;
    QStringList victims;
    for (const Square square : SquaresOf(real.occupied() | wanted.occupied())) {
        const auto there = real.at(square);
        const auto piece = wanted.at(square);
        if (there == piece)
            continue;
        // A piece that a pawn became has no square to go back to.
        if (there && countOf(real.pieces(there->color, there->type)) >
                         countOf(wanted.pieces(there->color, there->type)))
            removals << tr(Remove[there->color][there->type]).arg(Wording::square(square));
        // A square must be left before anything is put on it.
        if (piece)
            (there ? victims : strikers)
                << tr(PutBack[piece->color][piece->type]).arg(Wording::square(square));
    }
    return (removals + strikers + victims).join('\n');
}

QString Instructions::ranks(const Rules& rules) {
    if (rules.ranks() == MostRanks)
        return {};
    return tr("Use ranks 1 to %1 of your board. Black's pieces start on ranks %1 and %2.")
        .arg(rules.ranks())
        .arg(rules.ranks() - 1);
}

} // namespace hiki
