#include "engine/rules/explain.h"

#include "engine/board/names.h"
#include "engine/rules/actions.h"
#include "engine/rules/castling.h"

namespace hiki {
namespace {

Message explainBase(const Rules& rules, const StrikeFacts& facts) {
    if (facts.kind)
        return Message(rules.strikeKinds()[*facts.kind].reason);
    if (rules.strengthOf(facts.striker) == rules.strengthOf(facts.victim))
        return Message::tr("the pieces are equally strong");
    const int gap = strengthGap(rules, facts.striker, facts.victim);
    Message reason = gap == 0   ? Message::tr("a %1 is no stronger than a %2")
                     : gap == 1 ? Message::tr("a %1 is stronger than a %2")
                                : Message::tr("a %1 is much stronger than a %2");
    return std::move(reason).arg(nameOf(facts.striker)).arg(nameOf(facts.victim));
}

/// `sources` are the pieces that put the victim in that state.
Message explainCondition(const Condition& condition, Bitboard sources) {
    const Words& reason = condition.reason;
    const bool namesSquare =
        reason.arguments.empty() && reason.english.find("%1") != std::string::npos;
    if (reason.english.empty() || (namesSquare && sources == 0))
        return Message(condition.name);
    return namesSquare ? Message(reason).arg(nameOf(firstOf(sources))) : Message(reason);
}

template <typename SourcesOf>
std::vector<Message> reasonsFor(const Rules& rules, const StrikeFacts& facts, SourcesOf sourcesOf) {
    std::vector<Message> reasons{explainBase(rules, facts)};
    const ConditionSet counted = conditionsFor(rules, facts);
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        const Condition& condition = rules.conditions()[index];
        if (counted[index])
            reasons.push_back(explainCondition(condition, sourcesOf(condition)));
    }
    const int unbounded = unboundedFaceOf(rules, facts);
    if (unbounded > DieFaces)
        reasons.push_back(Message::tr("a need is never above 6"));
    if (unbounded < 1)
        reasons.push_back(Message::tr("a need is never below 1"));
    return reasons;
}

/// The sentence of the first ban on such a strike in that direction.
std::optional<Message> banOn(const Rules& rules, const StrikeFacts& facts,
                             StrikeDirection direction) {
    for (const StrikeBan& ban : rules.bans()) {
        if (facts.isIn(ban.scope) && ban.directions.contains(direction))
            return Message(ban.reason);
    }
    return std::nullopt;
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
            .arg(Message(rules.strikeKinds()[*kind].name));
    }
    const StrikeFacts facts = StrikeAssessor(rules, position).factsOf(strike);
    const auto ban =
        banOn(rules, facts, directionBetween(position.side, strike.from(), strike.victim()));
    if (ban &&
        contains(reachOf(facts.striker, strike.from(), position.board.occupied()), strike.victim()))
        return *ban;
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
    return reasonsFor(rules, facts, [](const Condition&) { return Bitboard{0}; });
}

std::vector<Message> explainNeed(const Rules& rules, const Position& position, Action strike) {
    const StrikeFacts facts = StrikeAssessor(rules, position).factsOf(strike);
    return reasonsFor(rules, facts, [&](const Condition& condition) {
        return condition.source
                   ? condition.source(position.board, opponentOf(position.side), strike.victim())
                   : 0;
    });
}

std::optional<Message> whyImpossible(const Rules& rules, const StrikeFacts& facts) {
    const auto notFor = [&](const Words& name) {
        return Message::tr(
                   "\"%1\" does not apply when a %2 strikes at distance %3 and the victim is a %4.")
            .arg(Message(name))
            .arg(nameOf(facts.striker))
            .arg(facts.distance)
            .arg(nameOf(facts.victim));
    };
    const StrikeKind* kind = facts.kind ? &rules.strikeKinds()[*facts.kind] : nullptr;
    const bool hasOwnReach = kind != nullptr && kind->reach;
    const int farthest =
        hasOwnReach ? FileCount - 1 : farthestReachOf(facts.striker, rules.squares());
    if (facts.distance < 1 || facts.distance > farthest) {
        return Message::tr("A %1 cannot strike at distance %2.")
            .arg(nameOf(facts.striker))
            .arg(facts.distance);
    }
    if (kind != nullptr && !facts.isIn(kind->scope))
        return notFor(kind->name);
    if (kind == nullptr && rules.bannedDirections({facts.side, facts.striker}, facts.victim,
                                                  facts.distance) == DirectionSet::all())
        return banOn(rules, facts, StrikeDirection::Forward);
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        const Condition& condition = rules.conditions()[index];
        if (facts.conditions[index] && !condition.scope.isFor(facts.side))
            return Message::tr("\"%1\" is for the other side's strikes.")
                .arg(Message(condition.name));
        if (facts.conditions[index] && !facts.isIn(condition.scope))
            return notFor(condition.name);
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
