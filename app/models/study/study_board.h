#pragma once

#include "app/models/board/board_model.h"
#include "app/models/board/square_choice.h"
#include "app/play/exploration.h"
#include "app/play/picker.h"

namespace hiki {

/// A board on which actions are tried out by touch. Its owner settles the strikes.
class StudyBoard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The analysis and the practice own one.")
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(hiki::SquareChoice* choice READ choice CONSTANT)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY changed)
    /// The strike that is aimed, with its odds; empty if there is none.
    Q_PROPERTY(QString aim READ aim NOTIFY changed)
    Q_PROPERTY(bool canEnd READ canEnd NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    /// Why the last tap did nothing, or empty.
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)

public:
    Q_INVOKABLE void tapSquare(int square);
    Q_INVOKABLE void pickUp(int square);
    /// `to` is -1 off the board.
    Q_INVOKABLE void drop(int from, int to);
    Q_INVOKABLE void choose(int index);
    Q_INVOKABLE void endTurn();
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
    std::optional<Action> aimed() const { return m_picker.aimed(); }
    BoardModel* board() { return &m_board; }
    SquareChoice* choice() { return &m_choice; }
    bool hasSelection() const { return m_picker.selected().has_value(); }
    QString aim() const;
    bool canEnd() const;
    bool canUndo() const { return m_exploration.canUndo(); }

signals:
    void changed();
    /// The position is another, or a choice is asked.
    void moved();
    /// The aimed strike was tapped once more.
    void strikeConfirmed();

private:
    bool takesTaps() const;
    void follow(const Picker::Answer& answer);
    void showMove();
    void show();

    Exploration m_exploration;
    Picker m_picker;
    bool m_locked = false;
    std::vector<std::pair<Action, arrow_style::Style>> m_arrows;
    QString m_notice;
    BoardModel m_board;
    SquareChoice m_choice;
};

} // namespace hiki
