#include "app/models/study/study_board.h"

#include "engine/rules/actions.h"

namespace hiki {

StudyBoard::StudyBoard() {
    connect(&m_input, &BoardInput::commanded, this, &StudyBoard::follow);
}

void StudyBoard::undo() {
    m_exploration.undo();
    showMove();
}

void StudyBoard::open(Exploration exploration) {
    m_exploration = std::move(exploration);
    m_locked = false;
    showMove();
}

void StudyBoard::take(Action action) {
    if (!m_input.state().mayAct)
        return;
    if (action.isStrike()) {
        m_input.aim(optionsOf(game().rules(), game().position(), action).front());
    } else {
        m_exploration.add({action});
        showMove();
    }
}

void StudyBoard::settleAimed(Roll roll) {
    if (const auto strike = aimed()) {
        m_exploration.strike(*strike, std::move(roll));
        showMove();
    }
}

void StudyBoard::showArrows(std::vector<std::pair<Action, arrow_style::Style>> arrows) {
    m_arrows = std::move(arrows);
    show();
}

void StudyBoard::setLocked(bool locked) {
    m_locked = locked;
    show();
}

void StudyBoard::follow(const Command& command) {
    if (const auto* choose = std::get_if<command::Choose>(&command)) {
        m_exploration.choose(choose->option);
        showMove();
    } else if (const auto* act = std::get_if<command::Act>(&command);
               act != nullptr && act->action.isStrike()) {
        emit strikeConfirmed();
    } else if (act != nullptr) {
        m_exploration.move(act->action);
        showMove();
    }
}

void StudyBoard::showMove() {
    m_arrows.clear();
    show();
    m_input.cancel();
    emit moved();
}

void StudyBoard::show() {
    BoardMoment moment{.shown = game().events().size(), .arrows = m_arrows};
    if (m_locked || game().position().isOver())
        moment.phase = phase::Over{};
    else if (const auto action = m_exploration.choosing())
        moment.phase = phase::Choosing{*action};
    m_input.show(std::move(moment));
}

} // namespace hiki
