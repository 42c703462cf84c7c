#include "app/models/play/board_input.h"

#include "app/host/text.h"
#include "app/models/board/advice.h"
#include "app/play/computer_seat.h"

namespace hiki {

void BoardInput::tapSquare(int square) {
    const Game& game = m_controller.game();
    // Whoever starts to enter the next turn has seen to the real board.
    if (!isLookingBack() && (!game.position().inVolley() || m_controller.isIn<phase::Restoring>()))
        m_controller.handle(command::ConfirmBoard{});
    if (!isOnBoard(game.rules(), square))
        return;
    if (isLookingBack() || m_controller.isIn<phase::Thinking, phase::Over>()) {
        m_state.picker.touch(game.positionAfter(m_view.shownCount()), static_cast<Square>(square));
        show();
    } else if (takeTap()) {
        follow(m_state.picker.tap(game.rules(), game.position(), static_cast<Square>(square)));
    }
}

void BoardInput::pickUp(int square) {
    if (!takeTap() || !isOnBoard(m_controller.rules(), square))
        return;
    m_state.picker.select(static_cast<Square>(square));
    show();
}

void BoardInput::drop(int from, int to) {
    const Rules& rules = m_controller.rules();
    if (takeTap() && isOnBoard(rules, from))
        follow(m_state.picker.drop(rules, m_controller.game().position(), static_cast<Square>(from),
                                   static_cast<Square>(isOnBoard(rules, to) ? to : from)));
}

void BoardInput::tapStrike(const QString& key) {
    if (!takeTap())
        return;
    for (const Action strike : strikesOn(m_controller.rules(), m_controller.game().position())) {
        if (strikeKeyOf(m_controller.rules(), strike) == key)
            aimOrRoll(strike);
    }
}

void BoardInput::choose(int index) {
    const auto action = m_view.choice()->actionAt(index);
    if (action && !m_controller.handle(command::Choose{*action}) && takeTap())
        aimOrRoll(*action);
}

void BoardInput::roll() {
    if (!takeTap())
        return;
    if (const auto aimed = m_state.picker.aimed())
        follow({aimed});
    else
        m_controller.handle(command::RollAll{});
}

void BoardInput::endTurn() {
    if (takeTap())
        follow({Action::end()});
}

void BoardInput::askForHint() {
    if (!takeTap() || m_hinting.isRunning())
        return;
    m_state.picker.clear();
    if (m_state.advice) {
        tellAdvice();
        return;
    }
    startThinking(m_hinting, m_controller.game(), StrongestLevel, [this](const Decision& decision) {
        if (!m_controller.handle(command::CountHint{}))
            return;
        m_state.advice = decision.action;
        tellAdvice();
    });
    tell(tr("Thinking…"));
}

void BoardInput::lookAt(int eventCount) {
    m_state = {.lookingAt =
                   std::min<std::size_t>(std::max(eventCount, 0), m_controller.shownCount())};
    show();
    emit lookingBackChanged();
}

void BoardInput::lookFurther(int rows) {
    lookAt(m_view.eventCountBeside(rows));
}

bool BoardInput::cancel() {
    if (!m_state.picker.touched() && !isLookingBack())
        return false;
    m_state = {.advice = m_state.advice};
    show();
    emit lookingBackChanged();
    return true;
}

void BoardInput::refresh() {
    const Position& now = m_controller.game().position();
    if (std::exchange(m_position, now) != now || !m_controller.isIn<phase::Acting>()) {
        m_hinting.cancel();
        m_state = {.lookingAt = m_state.lookingAt};
    }
    const bool mustReturn =
        m_controller.isIn<phase::Asking>() || m_state.lookingAt > m_controller.shownCount();
    if (!mustReturn || !cancel())
        show();
}

bool BoardInput::takeTap() {
    m_state.notice.clear();
    m_state.picker.prefer(m_controller.demanded() ? m_controller.demanded() : m_state.advice);
    return !m_controller.handle(command::Skip{}) && m_controller.isIn<phase::Acting>() &&
           !isLookingBack();
}

void BoardInput::aimOrRoll(Action strike) {
    const bool wasAimed = m_state.picker.aimed() == strike;
    m_state.picker.aim(strike);
    follow({wasAimed ? std::optional(strike) : std::nullopt});
}

void BoardInput::follow(const Picker::Answer& answer) {
    if (answer.refusal) {
        tell(translated(*answer.refusal));
    } else if (!answer.action) {
        show();
    } else if (!m_controller.handle(command::Act{*answer.action}) && m_controller.demanded()) {
        m_state.picker.clear();
        tell(tr("This lesson asks for something else."));
    }
}

void BoardInput::tell(const QString& notice) {
    m_state.notice = notice;
    emit told(notice);
    show();
}

void BoardInput::tellAdvice() {
    const Action advice = *m_state.advice;
    const Rules& rules = m_controller.rules();
    tell(joinedSentences({tr("Hint: %1.").arg(Advice::action(rules, m_position, advice)),
                          Advice::whyGood(rules, m_position, advice)}));
}

} // namespace hiki
