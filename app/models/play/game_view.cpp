#include "app/models/play/game_view.h"

#include "app/models/common/wording.h"
#include "engine/analysis/risk.h"
#include "engine/analysis/volley.h"
#include "engine/rules/actions.h"
#include "engine/rules/castling.h"

namespace hiki {
namespace {

/// The board as the real one still stands, with what is to be done to it.
BoardScene instructionScene(const Game& game, std::size_t index) {
    const Action action = std::get<PlayedAction>(game.events()[index]).action;
    BoardScene scene{.rules = game.sharedRules(), .position = game.positionAfter(index)};
    scene.trail = bitOf(action.from());
    if (action.isStrike())
        scene.removals = bitOf(action.victim());
    if (action.isMove() || advancesOnHit(game.rules(), action))
        scene.addArrow(action, arrow_style::Instruction);
    if (action.type() == Action::Type::Castling) {
        const Castling castling = Castling::withKingTo(action.to());
        scene.arrows.push_back({castling.rookFrom, castling.rookTo, arrow_style::Instruction});
    }
    return scene;
}

} // namespace

void GameView::show(const Game& game, const Moment& moment) {
    m_moment = moment;
    const Rules& rules = game.rules();
    const Position& position = game.positionAfter(moment.shown);
    m_board.show(moment.instruction ? instructionScene(game, *moment.instruction) : sceneOf(game));
    m_lastTurn.set(eventRowsOf(game, startOfLastTurn(game, moment.shown), moment.shown));
    showStrikes(rules, position);

    m_inVolley = position.inVolley();
    m_canRollAll = moment.mayAct && !moment.demanded && nextInVolley(rules, position);
    m_canEnd = moment.mayAct && ActionList(rules, position).contains(Action::end());
    const bool tellsChance = moment.aids && m_strikes.rowCount() > 1;
    const double chance = tellsChance ? chanceOfAnyHit(rules, position) : 0;
    m_anyHit = chance > 0 ? Wording::percent(chance) : QString();
    emit changed();
}

BoardScene GameView::sceneOf(const Game& game) const {
    BoardScene scene{.rules = game.sharedRules(),
                     .position = game.positionAfter(m_moment.shown),
                     .selected = m_moment.picker.selected()};
    scene.markLastTurn(game, m_moment.shown);
    // The piece that felled the king is not to be dimmed.
    if (scene.position.winner())
        scene.position.spent = 0;
    if (m_moment.tumbling) {
        scene.addArrow(std::get<PlayedAction>(game.events()[m_moment.shown]).action,
                       arrow_style::Aim);
        return scene;
    }
    const bool choiceIsOpen = game.openHit() != nullptr;
    if (m_moment.offersActions && !choiceIsOpen)
        scene.markActions();
    if (m_moment.mayAct)
        scene.movable = scene.position.board.pieces(scene.position.side) & ~scene.position.spent;
    if (const auto aimed = m_moment.picker.aimed())
        scene.addArrow(*aimed, arrow_style::Aim);
    else if (const auto shown = m_moment.demanded ? m_moment.demanded : m_moment.advice)
        scene.addArrow(*shown, arrow_style::Advice);
    return scene;
}

void GameView::showStrikes(const Rules& rules, const Position& position) {
    std::vector<StrikeRow> rows;
    m_aimedRow = -1;
    for (const Action strike :
         m_moment.offersActions ? strikesOn(rules, position) : std::vector<Action>()) {
        rows.push_back(strikeRowOf(rules, position, strike));
        rows.back().aimed = strike == m_moment.picker.aimed();
        m_aimedRow = rows.back().aimed ? static_cast<int>(rows.size()) - 1 : m_aimedRow;
    }
    // A turn changes every strike, and rewriting a row is quicker than making one.
    m_strikes.setFrom(0, std::move(rows));
}

} // namespace hiki
