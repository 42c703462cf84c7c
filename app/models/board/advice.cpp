#include "app/models/board/advice.h"

#include "app/host/text.h"
#include "app/models/board/event_list.h"
#include "app/models/common/wording.h"
#include "engine/board/names.h"
#include "engine/rules/actions.h"

namespace hiki {

QString Advice::action(const Rules& rules, const Position& position, Action action) {
    if (action.isEnd())
        return tr("end the turn");
    QStringList parts{describeAction(rules, position, action)};
    if (const auto promotion = action.promotion())
        parts << Wording::piece({position.side, *promotion});
    else if (const auto choice = action.choice())
        parts << translated(rules.hitChoices()[*choice].name);
    else if (optionsOf(rules, position, action).size() > 1)
        parts << tr("with the usual end of a hit");
    return parts.join(", ");
}

QString Advice::whyGood(const Rules& rules, const Position& position, Action best) {
    return sentenceOf(reasonFor(rules, position, best), position.side);
}

QString Advice::whyBad(const Rules& rules, const Position& position, Action played, Action better) {
    return sentenceOf(reasonAgainst(rules, position, played, better), position.side);
}

QString Advice::exposure(const Reason& reason, Color side) {
    const QString chance = Wording::percent(reason.chance);
    if (reason.count == 1)
        return tr("This lets the %2 strike at the king, %1.")
            .arg(chance, Wording::piece({opponentOf(side), reason.piece}));
    if (reason.count > 1)
        return tr("This lets %n piece(s) strike at the king, %1 in all.", nullptr, reason.count)
            .arg(chance);
    return tr("This lets a volley reach the king, %1.").arg(chance);
}

QString Advice::sentenceOf(const std::optional<Reason>& reason, Color side) {
    if (!reason)
        return {};
    using enum Reason::Kind;
    const QString chance = Wording::percent(reason->chance);
    const QString other = Wording::percent(reason->other);
    const QString piece = translated(nameOf(reason->piece));
    const int count = reason->count;
    switch (reason->kind) {
    case ShieldsKing: return tr("It takes the king's risk from %1 to %2.").arg(other, chance);
    case SavesPiece:
        return tr("It takes the chance that the %3 falls from %1 to %2.").arg(other, chance, piece);
    case ThreatensKing:
        return tr("It threatens a volley that would fell the king, %1.").arg(chance);
    case StrikesKing: return tr("The king can be felled now: %1.").arg(chance);
    case StrikesAreOn:
        return tr("This strike hits with a chance of %1, and the whole volley of %n with %2.",
                  nullptr, count)
            .arg(other, chance);
    case HitsPiece: return tr("The %2 falls to it with a chance of %1.").arg(chance, piece);
    case ExposesKing: return exposure(*reason, side);
    case IgnoresKing:
        return tr("This leaves the king at a risk of %1, which a move would have cut to %2.")
            .arg(chance, other);
    case LeavesPiece:
        return tr("This leaves the %2 on %3 to %n striker(s), %1 to fall.", nullptr, count)
            .arg(chance, piece, Wording::square(reason->square));
    case SparesKing: return tr("The king could have been felled: %1.").arg(chance);
    case SkipsStrikes:
        return tr("%n piece(s) could have struck instead, with a chance of %1 to hit.", nullptr,
                  count)
            .arg(chance);
    case LongerOdds: break;
    }
    return tr("This strike had a chance of %1, and a better one %2.").arg(chance, other);
}

QString joinedSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace hiki
