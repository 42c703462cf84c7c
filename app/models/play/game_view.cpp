#include "app/models/play/game_view.h"

#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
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

/// The board as it is to be, with the way back for each piece that has moved.
BoardScene restoringScene(const Game& game, const Board& real) {
    BoardScene scene{.rules = game.sharedRules(), .position = game.position()};
    const Board& wanted = scene.position.board;
    for (const Square square : SquaresOf(wanted.occupied())) {
        const Piece piece = *wanted.at(square);
        if (real.at(square) == piece)
            continue;
        scene.trail |= bitOf(square);
        if (const Bitboard moved =
                real.pieces(piece.color, piece.type) & ~wanted.pieces(piece.color, piece.type);
            countOf(moved) == 1)
            scene.arrows.push_back({firstOf(moved), square, arrow_style::Instruction});
    }
    return scene;
}

} // namespace

void GameView::show(const Controller& controller, const InputState& input, bool aids) {
    const Game& game = controller.game();
    const Rules& rules = game.rules();
    m_input = input;
    m_shown = input.lookingAt.value_or(controller.shownCount());
    m_mayAct = controller.isIn<phase::Acting>() && !input.lookingAt;
    const Position& position = game.positionAfter(m_shown);
    m_board.show(sceneOf(controller));
    m_lastTurn.set(eventRowsOf(game, startOfLastTurn(game, m_shown), m_shown));
    showLog(game, controller.shownCount());
    const bool personRolls = controller.isAnimating() && !controller.game().winner() &&
                             controller.header().computerLevels[position.side] == 0;
    showStrikes(rules, position, m_mayAct || personRolls);
    m_inVolley = position.inVolley();
    m_canRollAll = m_mayAct && controller.allows(command::RollAll{});
    m_canEnd = m_mayAct && ActionList(rules, position).contains(Action::end());
    m_status = statusOf(controller);
    const bool tellsChance = aids && m_strikes.rowCount() > 1;
    const double chance = tellsChance ? chanceOfAnyHit(rules, position) : 0;
    m_anyHit = chance > 0 ? Wording::percent(chance) : QString();
    emit changed();
}

int GameView::logRow() const {
    const std::vector<EventRow>& rows = m_log.rows();
    return static_cast<int>(
               std::ranges::upper_bound(rows, shownCount(), {}, &EventRow::eventCount) -
               rows.begin()) -
           1;
}

int GameView::eventCountBeside(int rows) const {
    const int row = std::min(logRow() + rows, m_log.rowCount() - 1);
    return row < 0 ? 0 : m_log.rows()[row].eventCount;
}

BoardScene GameView::sceneOf(const Controller& controller) const {
    const Game& game = controller.game();
    if (const auto* instructing = std::get_if<phase::Instructing>(&controller.phase());
        instructing != nullptr && !isLookingBack())
        return instructionScene(game, instructing->event);
    if (const auto* restoring = std::get_if<phase::Restoring>(&controller.phase());
        restoring != nullptr && !isLookingBack())
        return restoringScene(game, restoring->realBoard);
    BoardScene scene{.rules = game.sharedRules(),
                     .position = game.positionAfter(m_shown),
                     .selected = m_input.picker.selected()};
    scene.markLastTurn(game, m_shown);
    // The piece that felled the king is not to be dimmed.
    if (scene.position.winner())
        scene.position.spent = 0;
    if (const auto* played = controller.isIn<phase::Rolling>()
                                 ? std::get_if<PlayedAction>(&game.events()[m_shown])
                                 : nullptr)
        scene.addArrow(played->action, arrow_style::Aim);
    if (const auto* entering = std::get_if<phase::EnteringDice>(&controller.phase())) {
        scene.selected = entering->onBoard->from();
        scene.addArrow(*entering->onBoard, arrow_style::Aim);
    }
    if (!m_mayAct)
        return scene;
    scene.markActions();
    scene.movable = scene.position.board.pieces(scene.position.side) & ~scene.position.spent;
    if (const auto aimed = m_input.picker.aimed())
        scene.addArrow(*aimed, arrow_style::Aim);
    else if (const auto shown = controller.demanded() ? controller.demanded() : m_input.advice)
        scene.addArrow(*shown, arrow_style::Advice);
    return scene;
}

/// Wording a row is slow, so only those of new or changed events are made.
void GameView::showLog(const Game& game, std::size_t eventCount) {
    const std::span events(game.events().begin(), eventCount);
    const auto same =
        static_cast<int>(std::ranges::mismatch(events, m_logged).in1 - events.begin());
    const std::vector<EventRow>& rows = m_log.rows();
    const auto stale = std::ranges::upper_bound(rows, same, {}, &EventRow::eventCount);
    const std::size_t first = stale == rows.begin() ? 0 : std::prev(stale)->eventCount;
    m_log.setFrom(stale - rows.begin(), eventRowsOf(game, first, eventCount));
    m_logged.assign(events.begin(), events.end());
}

QString GameView::statusOf(const Controller& controller) const {
    const Position& position = controller.game().positionAfter(m_shown);
    if (position.inVolley() || controller.header().result != Result::Unfinished)
        return {};
    if (controller.header().computerLevels[position.side] > 0)
        return tr("The computer is thinking…");
    if (const QString ranks = Instructions::ranks(controller.rules());
        m_shown == 0 && controller.isAtTheTable() && !ranks.isEmpty())
        return ranks;
    return m_mayAct ? tr("%1 to play. No strike is on.")
                          .arg(Wording::player(controller.header(), position.side))
                    : QString();
}

void GameView::showStrikes(const Rules& rules, const Position& position, bool offered) {
    std::vector<StrikeRow> rows;
    m_aimedRow = -1;
    for (const Action strike : offered ? strikesOn(rules, position) : std::vector<Action>()) {
        rows.push_back(strikeRowOf(rules, position, strike));
        rows.back().aimed = strike == m_input.picker.aimed();
        m_aimedRow = rows.back().aimed ? static_cast<int>(rows.size()) - 1 : m_aimedRow;
    }
    // A turn changes every strike, and rewriting a row is quicker than making one.
    m_strikes.setFrom(0, std::move(rows));
}

} // namespace hiki
