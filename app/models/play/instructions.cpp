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

constexpr Sentences Take{{
    QT_TRANSLATE_NOOP("Instructions", "Take the pawn."),
    QT_TRANSLATE_NOOP("Instructions", "Take the knight."),
    QT_TRANSLATE_NOOP("Instructions", "Take the bishop."),
    QT_TRANSLATE_NOOP("Instructions", "Take the rook."),
    QT_TRANSLATE_NOOP("Instructions", "Take the queen."),
    QT_TRANSLATE_NOOP("Instructions", "Take the king."),
}};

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

QString Instructions::withNoBoard(const Rules& rules, const StrikeFacts& facts) {
    QStringList sentences{tr(Take[facts.victim])};
    if (facts.victim != PieceType::King) {
        sentences << tr((advancesOnHit(facts) ? YoursMoves : YoursStays)[facts.striker]);
        for (const HitChoice* choice : choicesAfterHit(rules, facts))
            sentences << translated(choice->offer);
    }
    return sentences.join('\n');
}

} // namespace hiki
