#include "engine/rules/explain.h"

#include "engine/board/names.h"
#include "engine/rules/actions.h"
#include "engine/rules/castling.h"

namespace hiki {
namespace {

Message messageOf(const Words& words) {
    return {words.context, words.english};
}

Message explainBase(const Rules& rules, const StrikeFacts& facts) {
    if (facts.kind)
        return messageOf(rules.strikeKinds()[*facts.kind].reason);
    if (rules.strengthOf(facts.striker) == rules.strengthOf(facts.victim))
        return Message::tr("the pieces are equally strong");
    const int gap = strengthGap(rules, facts.striker, facts.victim);
    Message reason = gap == 0   ? Message::tr("a %1 is no stronger than a %2")
                     : gap == 1 ? Message::tr("a %1 is stronger than a %2")
                                : Message::tr("a %1 is much stronger than a %2");
    return std::move(reason).arg(nameOf(facts.striker)).arg(nameOf(facts.victim));
}

template <typename ExplainCondition>
std::vector<Message> reasonsFor(const Rules& rules, const StrikeFacts& facts,
                                ExplainCondition explainCondition) {
    std::vector<Message> reasons{explainBase(rules, facts)};
    StrikeFacts plain = facts;
    plain.conditions.reset();
    int uncapped = needOf(rules, plain).face;
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (facts.conditions[index]) {
            reasons.push_back(explainCondition(rules.conditions()[index]));
            uncapped += rules.conditions()[index].needChange;
        }
    }
    if (uncapped > DieFaces)
        reasons.push_back(Message::tr("a need is never above 6"));
    return reasons;
}

Message whyNoCastling(const Rules& rules, const Position& position, Square kingTo) {
    const Castling castling = Castling::withKingTo(kingTo);
    if (!contains(position.castling, castling.rookFrom))
        return Message::tr("No castling: the right to castle on that side is gone.");
    if (const Bitboard inTheWay = castling.between() & position.board.occupied())
        return Message::tr("No castling: %1 is not empty.").arg(nameOf(firstOf(inTheWay)));
    if (const auto threat = firstThreatTo(rules, position, castling)) {
        return Message::tr("No castling: the %1 on %2 threatens %3.")
            .arg(nameOf(position.board.typeAt(threat->striker)))
            .arg(nameOf(threat->striker))
            .arg(nameOf(threat->square));
    }
    return Message::tr("Castling takes no choice.");
}

Message aboutPiece(Message sentence, const Position& position, Action action) {
    return std::move(sentence)
        .arg(nameOf(position.board.typeAt(action.from())))
        .arg(nameOf(action.from()))
        .arg(nameOf(action.to()));
}

Message whyNoMove(const Rules& rules, const Position& position, Action move) {
    if (position.inVolley())
        return Message::tr("No piece may move after a strike.");
    const Castling castling = Castling::withKingTo(move.to());
    if (position.board.typeAt(move.from()) == PieceType::King && move.from() == castling.kingFrom &&
        move.to() == castling.kingTo && contains(rules.homeRank(position.side), move.from()))
        return whyNoCastling(rules, position, move.to());
    if (position.board.at(move.to()))
        return Message::tr("%1 is not empty, and a move never captures.").arg(nameOf(move.to()));
    return aboutPiece(Message::tr("The %1 on %2 cannot move to %3."), position, move);
}

Message whyNoStrike(const Rules& rules, const Position& position, Action strike) {
    if (contains(position.spent, strike.from()))
        return aboutPiece(Message::tr("The %1 on %2 has already struck this turn."), position,
                          strike);
    if (!contains(position.board.pieces(opponentOf(position.side)), strike.victim()))
        return Message::tr("There is no enemy on %1.").arg(nameOf(strike.victim()));
    if (const auto kind = strike.kind()) {
        return aboutPiece(Message::tr("The %1 on %2 cannot use \"%4\" against %3."), position,
                          strike)
            .arg(messageOf(rules.strikeKinds()[*kind].name));
    }
    return aboutPiece(Message::tr("The %1 on %2 cannot reach %3."), position, strike);
}

Message whyNoSuchOption(Action action, Action usual) {
    if (usual.promotion() && !action.promotion() && !action.choice())
        return Message::tr("The pawn promotes there: add q, r, b or n.");
    if (action.choice())
        return Message::tr("That choice is not offered after this strike.");
    return Message::tr(
        "Only a pawn that reaches its last rank promotes, and only to q, r, b or n.");
}

} // namespace

std::vector<Message> explainNeed(const Rules& rules, const StrikeFacts& facts) {
    return reasonsFor(rules, facts,
                      [](const Condition& condition) { return messageOf(condition.name); });
}

std::vector<Message> explainNeed(const Rules& rules, const Position& position, Action strike) {
    const StrikeFacts facts = StrikeAssessor(rules, position).factsOf(strike);
    return reasonsFor(rules, facts, [&](const Condition& condition) {
        const Bitboard sources =
            condition.source == nullptr
                ? 0
                : condition.source(position.board, opponentOf(position.side), strike.victim());
        return sources == 0 ? messageOf(condition.name)
                            : messageOf(condition.reason).arg(nameOf(firstOf(sources)));
    });
}

std::optional<Message> whyImpossible(const Rules& rules, const StrikeFacts& facts) {
    const auto covered = [&](const StrikeScope& scope) {
        return scope.covers(facts.striker, facts.victim, facts.distance);
    };
    const auto notFor = [&](const Words& name) {
        return Message::tr(
                   "\"%1\" does not apply when a %2 strikes at distance %3 and the victim is a %4.")
            .arg(messageOf(name))
            .arg(nameOf(facts.striker))
            .arg(facts.distance)
            .arg(nameOf(facts.victim));
    };
    const StrikeKind* kind = facts.kind ? &rules.strikeKinds()[*facts.kind] : nullptr;
    const bool hasOwnReach = kind != nullptr && kind->reach != nullptr;
    const int farthest =
        hasOwnReach ? FileCount - 1 : farthestReachOf(facts.striker, rules.squares());
    if (facts.distance < 1 || facts.distance > farthest) {
        return Message::tr("A %1 cannot strike at distance %2.")
            .arg(nameOf(facts.striker))
            .arg(facts.distance);
    }
    if (kind != nullptr && !covered(kind->scope))
        return notFor(kind->name);
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (facts.conditions[index] && !covered(rules.conditions()[index].scope))
            return notFor(rules.conditions()[index].name);
    }
    return std::nullopt;
}

Message whyIllegal(const Rules& rules, const Position& position, Action action) {
    if (position.isOver())
        return whyOver();
    if (action.isEnd()) {
        return position.inVolley()
                   ? Message::tr("Under these rules the volley cannot end while a strike is left.")
                   : Message::tr("A player who can move or strike may not pass.");
    }
    for (const Square square : {action.from(), action.to()}) {
        if (!contains(rules.squares(), square))
            return Message::tr("%1 is not on this board.").arg(nameOf(square));
    }
    const auto piece = position.board.at(action.from());
    if (!piece)
        return Message::tr("There is no piece on %1.").arg(nameOf(action.from()));
    if (piece->color != position.side) {
        return position.side == Color::White ? Message::tr("It is White's turn.")
                                             : Message::tr("It is Black's turn.");
    }
    if (const auto options = optionsOf(rules, position, action); !options.empty())
        return whyNoSuchOption(action, options.front());
    return action.isStrike() ? whyNoStrike(rules, position, action)
                             : whyNoMove(rules, position, action);
}

Message whyOver() {
    return Message::tr("The game is over: a king has fallen.");
}

void requireLegal(const Rules& rules, const Position& position, Action action) {
    if (!ActionList(rules, position).contains(action))
        throw InputError(whyIllegal(rules, position, action));
}

} // namespace hiki
