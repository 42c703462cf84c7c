#include "app/models/play/game_view.h"

#include "app/models/board/advice.h"
#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
#include "app/models/play/volley_outcome.h"
#include "app/play/computer_seat.h"

namespace hiki {

GameView::GameView(Controller& controller, const Settings& settings)
    : m_controller(controller), m_settings(settings) {
    connect(&m_input, &BoardInput::commanded, this,
            [this](const Command& command) { m_controller.handle(command); });
}

void GameView::askForHint() {
    if (!m_input.state().mayAct || m_hinting.isRunning())
        return;
    m_input.cancel();
    if (m_advice)
        return tellAdvice();
    startThinking(m_hinting, m_controller.game(), StrongestLevel, [this](const Decision& decision) {
        m_advice = decision.action;
        if (m_controller.handle(command::CountHint{}))
            tellAdvice();
    });
    m_input.tell(tr("Thinking…"));
}

void GameView::lookAt(int eventCount) {
    m_lookingAt = std::min<std::size_t>(std::max(eventCount, 0), m_controller.shownCount());
    show();
    emit lookingBackChanged();
}

void GameView::lookFurther(int rows) {
    const int row = std::min(m_state.logRow + rows, m_log.rowCount() - 1);
    lookAt(row < 0 ? 0 : m_log.rows()[row].eventCount);
}

bool GameView::cancel() {
    if (!std::exchange(m_lookingAt, std::nullopt))
        return m_input.cancel();
    show();
    m_input.cancel();
    emit lookingBackChanged();
    return true;
}

void GameView::refresh() {
    const Position& now = m_controller.game().position();
    if (std::exchange(m_position, now) != now || !m_controller.isIn<phase::Acting>()) {
        m_hinting.cancel();
        m_advice.reset();
    }
    if (m_lookingAt &&
        (m_controller.isIn<phase::Asking>() || m_lookingAt > m_controller.shownCount()))
        cancel();
    else
        show();
}

void GameView::show() {
    const int shown = static_cast<int>(m_lookingAt.value_or(m_controller.shownCount()));
    m_input.show(moment());
    showLog();
    const auto later = std::ranges::upper_bound(m_log.rows(), shown, {}, &EventRow::eventCount);
    m_state = {.lookingBack = m_lookingAt.has_value(),
               .shownCount = shown,
               .logRow = static_cast<int>(later - m_log.rows().begin()) - 1,
               .status = status()};
    showOutcome();
    emit changed();
}

BoardMoment GameView::moment() const {
    if (m_lookingAt)
        return {.shown = *m_lookingAt,
                .phase = phase::Over{},
                .aids = m_settings.aids(),
                .showsLastTurn = true};
    const std::size_t shown = m_controller.shownCount();
    const bool isPersonsTurn =
        m_controller.header().computerLevels[m_controller.game().positionAfter(shown).side] == 0;
    BoardMoment moment{.shown = shown,
                       .phase = m_controller.phase(),
                       .hasPlan =
                           isPersonsTurn && !m_controller.isIn<phase::Over, phase::Thinking>(),
                       .aids = m_settings.aids(),
                       .showsLastTurn = m_controller.isAnimating()};
    if (m_controller.isAnimating())
        moment.hasPlan = moment.hasPlan && !m_controller.demanded();
    else
        moment.demanded = m_controller.demanded();
    if (const auto advice = moment.demanded ? moment.demanded : m_advice;
        advice && m_controller.isIn<phase::Acting>() && (m_advice || advice->isMove()))
        moment.arrows = {{*advice, arrow_style::Advice}};
    return moment;
}

/// Wording a row is slow, so only those of new or changed events are made.
void GameView::showLog() {
    const Game& game = m_controller.game();
    const std::span events(game.events().begin(), m_controller.shownCount());
    const auto same =
        static_cast<int>(std::ranges::mismatch(events, m_logged).in1 - events.begin());
    const std::vector<EventRow>& rows = m_log.rows();
    const auto stale = std::ranges::upper_bound(rows, same, {}, &EventRow::eventCount);
    const std::size_t first = stale == rows.begin() ? 0 : std::prev(stale)->eventCount;
    m_log.setFrom(stale - rows.begin(), eventRowsOf(game, first, events.size()));
    m_logged.assign(events.begin(), events.end());
}

void GameView::showOutcome() {
    const Game& game = m_controller.game();
    std::size_t end = m_controller.shownCount();
    std::size_t first = startOfLastTurn(game, end);
    // The computer moves too soon for a sentence to be read.
    if (first < end && !game.strikeAt(first) &&
        m_controller.header().computerLevels[game.positionAfter(first).side] > 0) {
        end = first;
        first = startOfLastTurn(game, end);
    }
    const Position& after = game.positionAfter(end);
    const bool beginsAnother = m_controller.isIn<phase::Rolling>() &&
                               !game.positionAfter(m_controller.shownCount()).inVolley();
    if (!beginsAnother)
        m_state.outcome = VolleyOutcome::of(m_controller.record(), first, end, !after.inVolley());
    m_volley.setFrom(0, eventRowsOf(game, m_state.outcome.isEmpty() ? end : first, end));
    m_state.outcomeHasHit = std::ranges::any_of(m_volley.rows(), &EventRow::hit);
}

QString GameView::status() const {
    const Position& position = m_controller.game().positionAfter(m_controller.shownCount());
    if (position.inVolley() || m_controller.header().result != Result::Unfinished)
        return {};
    if (m_controller.header().computerLevels[position.side] > 0)
        return tr("The computer is thinking…");
    if (QString ranks = Instructions::ranks(m_controller.rules());
        m_controller.shownCount() == 0 && m_controller.isAtTheTable() && !ranks.isEmpty())
        return ranks;
    return m_input.state().mayAct
               ? tr("%1 to move.").arg(Wording::player(m_controller.header(), position.side))
               : QString();
}

void GameView::tellAdvice() {
    const Rules& rules = m_controller.rules();
    m_input.tell(joinedSentences({tr("Hint: %1.").arg(Advice::action(rules, m_position, *m_advice)),
                                  Advice::whyGood(rules, m_position, *m_advice)}));
}

} // namespace hiki
