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
    const auto best = meantAmong(strikesOn(rules, position), std::nullopt, square);
    if (m_selected && (!best || actionBetween(rules, position, *m_selected, square)))
        return drop(rules, position, *m_selected, square);
    if (best)
        aim(*best);
    else
        touch(position, square);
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
        if (atEnemy)
            m_touched = to;
        return {{},
                whyIllegal(rules, position,
                           {atEnemy ? Action::Type::Strike : Action::Type::Move, from, to})};
    }
    if (action->isMove())
        return {action, {}};
    aim(*action);
    return {};
}

void Picker::touch(const Position& position, Square square) {
    const bool isNew = m_touched != square && position.board.at(square);
    clear();
    if (isNew)
        m_touched = square;
}

void Picker::select(Square square) {
    m_selected = m_touched = square;
    m_aimed.reset();
}

void Picker::aim(Action strike) {
    m_selected = strike.from();
    m_touched = strike.victim();
    m_aimed = strike;
}

void Picker::clear() {
    m_selected = m_touched = std::nullopt;
    m_aimed.reset();
}

/// Unless another is preferred, a tap means the ordinary strike, which uses nothing up.
std::optional<Action> Picker::meantAmong(std::span<const Action> actions,
                                         std::optional<Square> from, Square to) const {
    const auto placeOf = [this](Action action) {
        return std::pair(std::ranges::find(m_preferred, action.bare(), &Action::bare),
                         action.kind().has_value());
    };
    std::optional<Action> found;
    for (const Action action : actions) {
        if (!action.isEnd() && action.isUsualOption() && leadsTo(action, to) &&
            from.value_or(action.from()) == action.from() &&
            (!found || placeOf(action) < placeOf(*found)))
            found = action;
    }
    return found;
}

std::optional<Action> Picker::actionBetween(const Rules& rules, const Position& position,
                                            Square from, Square to) const {
    const ActionList actions(rules, position);
    return meantAmong({actions.begin(), actions.end()}, from, to);
}

Picker::Answer Picker::tapOwnPiece(const Rules& rules, const Position& position, Square square) {
    const auto before = m_selected;
    if (before && actionBetween(rules, position, *before, square))
        return drop(rules, position, *before, square);
    if (contains(position.spent, square)) {
        touch(position, square);
        return {{}, whyIllegal(rules, position, {Action::Type::Strike, square, square})};
    }
    clear();
    if (before != square)
        select(square);
    return {};
}

} // namespace hiki
