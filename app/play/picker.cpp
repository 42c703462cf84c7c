#include "app/play/picker.h"

#include "engine/rules/actions.h"
#include "engine/rules/castling.h"
#include "engine/rules/explain.h"

namespace hiki {
namespace {

/// Castling answers to its rook's square too, as many players are used to.
bool leadsTo(Action action, Square square) {
    return action.to() == square || (action.type() == Action::Type::Castling &&
                                     Castling::withKingTo(action.to()).rookFrom == square);
}

/// A tap that could mean several things means the ordinary strike, which uses nothing up.
template <typename Actions, typename Fits>
std::optional<Action> plainest(const Actions& actions, Fits fits) {
    std::optional<Action> found;
    for (const Action action : actions) {
        if (!action.isEnd() && action.isUsualOption() && fits(action) &&
            (!found || (found->kind() && !action.kind())))
            found = action;
    }
    return found;
}

std::optional<Action> actionBetween(const Rules& rules, const Position& position, Square from,
                                    Square to) {
    return plainest(ActionList(rules, position),
                    [&](Action action) { return action.from() == from && leadsTo(action, to); });
}

} // namespace

std::vector<Action> strikesOn(const Rules& rules, const Position& position) {
    std::vector<Action> strikes;
    std::ranges::copy_if(ActionList(rules, position, ActionList::Scope::Strikes),
                         std::back_inserter(strikes), &Action::isUsualOption);
    const StrikeAssessor assessor(rules, position);
    std::ranges::stable_sort(strikes, std::greater(), [&](Action strike) {
        return std::pair(position.board.typeAt(strike.victim()) == PieceType::King,
                         assessor.needOf(strike).chance());
    });
    return strikes;
}

Picker::Answer Picker::tap(const Rules& rules, const Position& position, Square square) {
    if (m_aimed && (m_aimed->to() == square || m_aimed->victim() == square))
        return {m_aimed, {}};
    if (contains(position.board.pieces(position.side), square))
        return tapOwnPiece(rules, position, square);
    const auto best =
        plainest(strikesOn(rules, position), [&](Action strike) { return strike.to() == square; });
    if (m_selected && (!best || actionBetween(rules, position, *m_selected, square)))
        return drop(rules, position, *m_selected, square);
    clear();
    if (best)
        aim(*best);
    return {};
}

Picker::Answer Picker::drop(const Rules& rules, const Position& position, Square from, Square to) {
    clear();
    if (from == to) {
        select(from);
        return {};
    }
    const auto action = actionBetween(rules, position, from, to);
    if (!action) {
        const bool atEnemy = contains(position.board.pieces(opponentOf(position.side)), to);
        return {{},
                whyIllegal(rules, position,
                           {atEnemy ? Action::Type::Strike : Action::Type::Move, from, to})};
    }
    if (action->isMove())
        return {action, {}};
    aim(*action);
    return {};
}

void Picker::select(Square square) {
    m_selected = square;
    m_aimed.reset();
}

void Picker::aim(Action strike) {
    m_selected = strike.from();
    m_aimed = strike;
}

Picker::Answer Picker::tapOwnPiece(const Rules& rules, const Position& position, Square square) {
    const auto before = m_selected;
    if (before && actionBetween(rules, position, *before, square))
        return drop(rules, position, *before, square);
    clear();
    if (contains(position.spent, square))
        return {{}, whyIllegal(rules, position, {Action::Type::Strike, square, square})};
    if (before != square)
        select(square);
    return {};
}

} // namespace hiki
