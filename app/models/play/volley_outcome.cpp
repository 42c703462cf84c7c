#include "app/models/play/volley_outcome.h"

#include "app/models/common/wording.h"

namespace hiki {
namespace {

constexpr double LikelyFall = 0.5;

} // namespace

QString VolleyOutcome::of(const GameRecord& record, std::size_t first, std::size_t end,
                          bool isOver) {
    ByPieceType<int> taken;
    int strikes = 0;
    double fall = 0;
    Color side = Color::White;
    for (std::size_t index = first; index < end; ++index) {
        if (const auto strike = record.game.strikeAt(index)) {
            ++strikes;
            side = strike->facts.side;
            taken[strike->facts.victim] += strike->roll.hit() ? 1 : 0;
            if (strike->facts.victim == PieceType::King)
                fall += (1 - fall) * needOf(record.game.rules(), strike->facts).chance();
        }
    }
    if (strikes == 0)
        return {};
    const QString player = Wording::player(record.header, side);
    const QString pieces = listOf(taken);
    if (taken[PieceType::King] > 0)
        return tr("%1 felled the king.").arg(player);
    if (isOver && fall >= LikelyFall) {
        const QString king = Wording::piece({opponentOf(side), PieceType::King});
        return pieces.isEmpty() ? tr("%1 missed: the %2 survived a %3 volley.")
                                      .arg(player, king, Wording::percent(fall))
                                : tr("%1 took %2, but the %3 survived a %4 volley.")
                                      .arg(player, pieces, king, Wording::percent(fall));
    }
    if (!pieces.isEmpty())
        return tr("%1 took %2.").arg(player, pieces);
    return tr("%1 missed with %n strike(s).", nullptr, strikes).arg(player);
}

QString VolleyOutcome::listOf(const ByPieceType<int>& taken) {
    using enum PieceType;
    QStringList pieces;
    for (const auto& [type, words] : {std::pair(Queen, tr("%n queen(s)", "taken", taken[Queen])),
                                      {Rook, tr("%n rook(s)", "taken", taken[Rook])},
                                      {Bishop, tr("%n bishop(s)", "taken", taken[Bishop])},
                                      {Knight, tr("%n knight(s)", "taken", taken[Knight])},
                                      {Pawn, tr("%n pawn(s)", "taken", taken[Pawn])}}) {
        if (taken[type] > 0)
            pieces << words;
    }
    return pieces.size() < 2
               ? pieces.value(0)
               : tr("%1 and %2").arg(pieces.first(pieces.size() - 1).join(", "), pieces.last());
}

} // namespace hiki
