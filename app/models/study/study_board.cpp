#include "app/models/study/study_board.h"

#include "app/host/text.h"
#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"
#include "engine/rules/actions.h"

namespace hiki {

void StudyBoard::tapSquare(int square) {
    if (takesTaps() && isOnBoard(game().rules(), square))
        follow(m_picker.tap(game().rules(), game().position(), static_cast<Square>(square)));
}

void StudyBoard::pickUp(int square) {
    if (!takesTaps() || !isOnBoard(game().rules(), square))
        return;
    m_picker.select(static_cast<Square>(square));
    follow({});
}

void StudyBoard::drop(int from, int to) {
    const Rules& rules = game().rules();
    if (takesTaps() && isOnBoard(rules, from))
        follow(m_picker.drop(rules, game().position(), static_cast<Square>(from),
                             static_cast<Square>(isOnBoard(rules, to) ? to : from)));
}

void StudyBoard::choose(int index) {
    const auto action = m_choice.actionAt(index);
    if (!action || m_locked)
        return;
    if (m_exploration.choosing()) {
        m_exploration.choose(*action);
        showMove();
    } else if (aimed() == action) {
        emit strikeConfirmed();
    } else {
        take(*action);
    }
}

void StudyBoard::endTurn() {
    if (canEnd())
        follow({Action::end()});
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
    if (!takesTaps())
        return;
    if (action.isStrike()) {
        m_picker.aim(optionsOf(game().rules(), game().position(), action).front());
        follow({});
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
    m_picker.clear();
    show();
}

QString StudyBoard::aim() const {
    return aimed() ? Wording::capitalized(
                         strikeRowOf(game().rules(), game().position(), *aimed()).description)
                   : QString();
}

bool StudyBoard::canEnd() const {
    return takesTaps() && ActionList(game().rules(), game().position()).contains(Action::end());
}

bool StudyBoard::takesTaps() const {
    return !m_locked && !m_exploration.choosing() && !game().position().isOver();
}

void StudyBoard::follow(const Picker::Answer& answer) {
    m_notice = answer.refusal ? translated(*answer.refusal) : QString();
    if (!answer.action) {
        show();
    } else if (answer.action->isStrike()) {
        emit strikeConfirmed();
    } else {
        m_exploration.move(*answer.action);
        showMove();
    }
}

void StudyBoard::showMove() {
    m_picker.clear();
    m_arrows.clear();
    m_notice.clear();
    show();
    emit moved();
}

void StudyBoard::show() {
    const Position& position = game().position();
    BoardScene scene{
        .rules = game().sharedRules(), .position = position, .selected = m_picker.selected()};
    scene.markLastTurn(game(), game().events().size());
    if (takesTaps()) {
        scene.markActions();
        scene.movable = position.board.pieces(position.side) & ~position.spent;
    }
    if (const auto touched = m_picker.touched())
        scene.markLinesOf(*touched);
    if (aimed())
        scene.markAim(*aimed());
    for (const auto& [action, style] : m_arrows)
        scene.addArrow(action, style);
    scene.hideIdleBadges(m_picker.touched());
    m_board.show(scene);
    m_choice.show(game(), m_exploration.choosing(), aimed());
    emit changed();
}

} // namespace hiki
