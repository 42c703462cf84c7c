#include "app/models/board/board_input.h"

#include "app/host/text.h"
#include "app/models/board/mark_notes.h"
#include "app/models/common/wording.h"
#include "engine/rules/actions.h"

namespace hiki {
namespace {

/// A volley that is less likely to hit is seldom worth the move.
constexpr double PromisingChance = 0.25;

} // namespace

void BoardInput::tapSquare(int square) {
    // Whoever starts to enter the next turn has seen to the real board.
    if (m_moment.isIn<phase::Restoring>() ||
        (m_moment.isIn<phase::Instructing>() && !m_position.inVolley()))
        emit commanded(command::ConfirmBoard{});
    if (!isOnBoard(m_game.rules(), square))
        return;
    if (m_moment.isIn<phase::Thinking, phase::Over>()) {
        m_lastTapped = static_cast<Square>(square);
        m_picker.touch(m_position, *m_lastTapped);
        refresh();
    } else if (takeTap()) {
        m_lastTapped = static_cast<Square>(square);
        follow(m_picker.tap(m_game.rules(), m_position, *m_lastTapped));
    }
}

void BoardInput::pickUp(int square) {
    if (!takeTap() || !isOnBoard(m_game.rules(), square))
        return;
    m_picker.select(static_cast<Square>(square));
    refresh();
}

void BoardInput::drop(int from, int to) {
    const Rules& rules = m_game.rules();
    if (takeTap() && isOnBoard(rules, from))
        follow(m_picker.drop(rules, m_position, static_cast<Square>(from),
                             static_cast<Square>(isOnBoard(rules, to) ? to : from)));
}

void BoardInput::tapStrike(int row) {
    if (!takeTap() || row < 0 || row >= m_strikes.rowCount())
        return;
    const Action strike = m_strikes.rows()[row].action;
    if (!aimed()) {
        const std::vector<Action> all = strikesOn(m_game.rules(), m_position);
        return aim(strike.isStrike()
                       ? strike
                       : *std::ranges::find(all, m_plan.strikers[row], &Action::from));
    }
    m_targets[aimed()->from()] = strike;
    if (strike.isStrike() && strike != aimed())
        aim(strike);
    else
        cancel();
}

void BoardInput::choose(int option) {
    if (option >= 0 && option < m_options.rowCount() && m_moment.isIn<phase::Choosing>())
        emit commanded(command::Choose{m_options.rows()[option].action});
}

void BoardInput::roll() {
    if (!takeTap())
        return;
    if (aimed())
        follow({aimed()});
    else
        emit commanded(command::RollPlan{m_plan.strikes});
}

void BoardInput::endTurn() {
    if (takeTap() && m_state.canEnd)
        follow({Action::end()});
}

bool BoardInput::cancel() {
    const bool wasPicked = m_picker.touched().has_value();
    m_picker.clear();
    m_lastTapped.reset();
    m_notice.clear();
    refresh();
    return wasPicked;
}

void BoardInput::show(BoardMoment moment) {
    m_moment = std::move(moment);
    const Position& now = m_game.positionAfter(m_moment.shown);
    const bool isAnother = std::exchange(m_position, now) != now;
    if (isAnother && !now.inVolley())
        m_targets.clear();
    if (isAnother || !m_moment.isIn<phase::Acting>())
        cancel();
    else
        refresh();
}

void BoardInput::aim(Action strike) {
    m_picker.aim(strike);
    refresh();
}

void BoardInput::tell(const QString& notice) {
    m_notice = notice;
    m_lastTapped.reset();
    emit told(notice);
    refresh();
}

bool BoardInput::takeTap() {
    m_notice.clear();
    m_lastTapped.reset();
    if (m_moment.isIn<phase::Rolling, phase::Showing>()) {
        emit commanded(command::Skip{});
        return false;
    }
    std::vector<Action> preferred = m_plan.strikes;
    for (const auto& [action, style] : m_moment.arrows) {
        if (style == arrow_style::Advice)
            preferred.insert(preferred.begin(), action);
    }
    m_picker.prefer(std::move(preferred));
    return m_moment.isIn<phase::Acting>();
}

void BoardInput::follow(const Picker::Answer& answer) {
    if (answer.refusal) {
        tell(translated(*answer.refusal));
    } else if (!answer.action) {
        refresh();
    } else if (m_moment.demanded.value_or(*answer.action).bare() != answer.action->bare()) {
        m_picker.clear();
        tell(tr("This lesson asks for something else."));
    } else {
        emit commanded(command::Act{*answer.action});
    }
}

Plan BoardInput::currentPlan() const {
    if (!m_moment.hasPlan || m_position.isOver())
        return {};
    if (const auto demanded = m_moment.demanded) {
        return demanded->isStrike()
                   ? Plan{{demanded->from()},
                          {optionsOf(m_game.rules(), m_position, *demanded).front()}}
                   : Plan{};
    }
    return planOf(m_game.rules(), m_position, m_targets);
}

void BoardInput::refresh() {
    const Rules& rules = m_game.rules();
    m_plan = currentPlan();
    const BoardScene scene = sceneOf(m_game, m_moment, m_picker, m_plan.strikes);
    m_board.show(scene);
    // A turn changes every row, and rewriting one is quicker than making one.
    m_strikes.setFrom(0, aimed() ? PlanRows::ofStriker(rules, m_position, *aimed(),
                                                       m_plan.strikers.size() > 1 &&
                                                           rules.mayEndEarly(m_position))
                                 : PlanRows::ofPlan(rules, m_position, m_plan));
    // The last choice stays in the rows, so no button is destroyed while it handles its tap.
    if (const auto* choosing = std::get_if<phase::Choosing>(&m_moment.phase))
        m_options.set(PlanRows::ofChoice(rules, m_position, choosing->action, m_moment.demanded));
    m_state = stateOf(scene);
    emit changed();
}

BoardInputState BoardInput::stateOf(const BoardScene& scene) const {
    const Rules& rules = m_game.rules();
    const bool mayAct = m_moment.isIn<phase::Acting>();
    BoardInputState state{.mayAct = mayAct,
                          .hasSelection = m_picker.selected().has_value(),
                          .inVolley = m_position.inVolley(),
                          .canEnd = mayAct &&
                                    !m_moment.demanded.value_or(Action::end()).isStrike() &&
                                    ActionList(rules, m_position).contains(Action::end()),
                          .choosing = m_moment.isIn<phase::Choosing>(),
                          .aimedRow = -1,
                          .planIsOwn = !m_targets.empty(),
                          .notice = m_notice};
    const std::vector<Action> strikes = aimed() ? std::vector{*aimed()} : m_plan.strikes;
    const double chance = chanceOfAHit(rules, m_position, strikes);
    state.rollIsPromising =
        aimed() || m_moment.demanded || m_position.inVolley() || chance >= PromisingChance;
    if (const auto row = std::ranges::find(m_strikes.rows(), true, &StrikeRow::aimed);
        row != m_strikes.rows().end()) {
        state.aim = Wording::capitalized(row->description);
        state.reason = row->reason;
        state.aimedRow = static_cast<int>(row - m_strikes.rows().begin());
        state.rollText = (m_plan.strikers.size() > 1 ? tr("Roll this one first · %1")
                                                     : tr("Roll this strike · %1"))
                             .arg(row->odds);
    } else if (!strikes.empty()) {
        state.rollText = PlanRows::button(rules, m_position, strikes, m_moment.aids);
    }
    if (m_lastTapped && !aimed() && (m_picker.touched() || !m_position.board.at(*m_lastTapped)))
        state.marks = MarkNotes::of(scene, *m_lastTapped, m_moment.aids);
    return state;
}

} // namespace hiki
