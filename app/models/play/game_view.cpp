#include "app/models/play/game_view.h"

#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
#include "engine/analysis/risk.h"
#include "engine/analysis/volley.h"
#include "engine/rules/actions.h"

namespace hiki {

void GameView::show(const Controller& controller, const InputState& input,
                    const Settings& settings) {
    const Game& game = controller.game();
    const Rules& rules = game.rules();
    m_input = input;
    m_shown = input.lookingAt.value_or(controller.shownCount());
    m_mayAct = controller.isIn<phase::Acting>() && !input.lookingAt;
    const Position& position = game.positionAfter(m_shown);
    m_board.show(sceneOf(controller, input, settings));
    const auto* choosing = std::get_if<phase::Choosing>(&controller.phase());
    m_choice.show(controller.game(),
                  choosing != nullptr && !input.lookingAt ? std::optional(choosing->action)
                                                          : std::nullopt,
                  input.lookingAt ? std::nullopt : input.picker.aimed(),
                  [&](Action option) { return controller.allows(command::Choose{option}); });
    m_lastTurn.set(eventRowsOf(game, startOfLastTurn(game, m_shown), m_shown));
    showLog(game, controller.shownCount());
    const bool personRolls = controller.isAnimating() && !controller.game().winner() &&
                             controller.header().computerLevels[position.side] == 0;
    showStrikes(rules, position, m_mayAct || personRolls);
    m_inVolley = position.inVolley();
    m_canRollAll = m_mayAct && controller.allows(command::RollAll{});
    m_canEnd = m_mayAct && ActionList(rules, position).contains(Action::end());
    m_status = statusOf(controller);
    const bool tellsChance = settings.aids() && m_strikes.rowCount() > 1;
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
    if (QString ranks = Instructions::ranks(controller.rules());
        m_shown == 0 && controller.isAtTheTable() && !ranks.isEmpty())
        return ranks;
    return m_mayAct ? tr("%1 to play. No strike is on.")
                          .arg(Wording::player(controller.header(), position.side))
                    : QString();
}

void GameView::showStrikes(const Rules& rules, const Position& position, bool offered) {
    std::vector<StrikeRow> rows;
    m_aimedRow = -1;
    m_reason.clear();
    for (const Action strike : offered ? strikesOn(rules, position) : std::vector<Action>()) {
        rows.push_back(strikeRowOf(rules, position, strike));
        rows.back().aimed = strike == m_input.picker.aimed();
        if (rows.back().aimed) {
            m_aimedRow = static_cast<int>(rows.size()) - 1;
            m_reason = rows.back().reason;
        }
    }
    // A turn changes every strike, and rewriting a row is quicker than making one.
    m_strikes.setFrom(0, std::move(rows));
}

} // namespace hiki
