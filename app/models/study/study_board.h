#pragma once

#include "app/models/board/board_input.h"
#include "app/play/exploration.h"

namespace hiki {

/// A board on which actions are tried out by touch. Its owner settles the strikes.
class StudyBoard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The analysis and the practice own one.")
    Q_PROPERTY(hiki::BoardInput* input READ input CONSTANT)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY moved)

public:
    StudyBoard();

    Q_INVOKABLE void undo();

    void open(Exploration exploration);
    /// Makes a move just as it is, or aims a strike.
    void take(Action action);
    void settleAimed(Roll roll);
    /// They stay until the position changes.
    void showArrows(std::vector<std::pair<Action, arrow_style::Style>> arrows);
    void setLocked(bool locked);

    const Exploration& exploration() const { return m_exploration; }
    const Game& game() const { return m_exploration.game(); }
    std::optional<Action> aimed() const { return m_input.aimed(); }
    BoardInput* input() { return &m_input; }
    bool canUndo() const { return m_exploration.canUndo(); }

signals:
    /// The position is another, or a choice is asked.
    void moved();
    /// The aimed strike was tapped once more.
    void strikeConfirmed();

private:
    void follow(const Command& command);
    void showMove();
    void show();

    Exploration m_exploration;
    bool m_locked = false;
    std::vector<std::pair<Action, arrow_style::Style>> m_arrows;
    BoardInput m_input{m_exploration.game()};
};

} // namespace hiki
