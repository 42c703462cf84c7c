#include "app/models/play/instructions.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "engine/board/names.h"
#include "engine/rules/after_hit.h"
#include "engine/rules/castling.h"

namespace hiki {
namespace {

using Sentences = ByPieceType<const char*>;

// Finnish inflects the piece's name in these.
constexpr Sentences ReplaceWith{{"", QT_TRANSLATE_NOOP("Instructions", "Replace it with a knight."),
                                 QT_TRANSLATE_NOOP("Instructions", "Replace it with a bishop."),
                                 QT_TRANSLATE_NOOP("Instructions", "Replace it with a rook."),
                                 QT_TRANSLATE_NOOP("Instructions", "Replace it with a queen."),
                                 ""}};
constexpr Sentences Yours{{QT_TRANSLATE_NOOP("Instructions", "Your pawn"),
                           QT_TRANSLATE_NOOP("Instructions", "Your knight"),
                           QT_TRANSLATE_NOOP("Instructions", "Your bishop"),
                           QT_TRANSLATE_NOOP("Instructions", "Your rook"),
                           QT_TRANSLATE_NOOP("Instructions", "Your queen"),
                           QT_TRANSLATE_NOOP("Instructions", "Your king")}};

QString removal(Piece piece, Square square) {
    return Instructions::tr("Remove the %1 from %2.")
        .arg(Wording::piece(piece), Wording::square(square));
}

QString moveSentence(Piece piece, Square from, Square to) {
    return Instructions::tr("Move the %1 from %2 to %3.")
        .arg(Wording::piece(piece), Wording::square(from), Wording::square(to));
}

} // namespace

QString Instructions::onBoard(const Rules& rules, const Position& before,
                              const PlayedAction& played) {
    const Action action = played.action;
    const Piece piece{before.side, before.board.typeAt(action.from())};
    QStringList sentences;
    if (action.isStrike())
        sentences << removal(*before.board.at(action.victim()), action.victim());
    if (action.isMove() || advancesOnHit(rules, action))
        sentences << moveSentence(piece, action.from(), action.to());
    else
        sentences << Wording::capitalized(
            tr("The %1 stays on %2.")
                .arg(translated(nameOf(piece.type)), Wording::square(action.from())));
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
    QStringList sentences{tr("Take the %1.").arg(Wording::piece(facts.struckPiece()))};
    if (facts.victim != PieceType::King) {
        const bool pawnAdvances = advancesOnHit(facts) && facts.striker == PieceType::Pawn;
        sentences << (advancesOnHit(facts) ? tr("%1 moves to its square.") : tr("%1 stays."))
                         .arg(tr(Yours[facts.striker]));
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
            removals << removal(*there, square);
        // A square must be left before anything is put on it.
        if (piece)
            (there ? victims : strikers)
                << tr("Put the %1 back on %2.")
                       .arg(Wording::piece(*piece), Wording::square(square));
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
