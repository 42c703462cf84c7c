#pragma once

#include "app/models/board/board_model.h"
#include "app/models/board/plan_rows.h"
#include "app/models/board/scene_builder.h"
#include "app/play/command.h"

namespace hiki {

struct BoardInputState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(bool, mayAct)
    HIKI_ROLE(bool, hasSelection)
    HIKI_ROLE(bool, inVolley)
    HIKI_ROLE(bool, canEnd)
    HIKI_ROLE(bool, choosing)
    /// The strike that is aimed, in words, and why it needs what it does; else empty.
    HIKI_ROLE(QString, aim)
    HIKI_ROLE(QString, reason)
    /// Its row, or -1.
    HIKI_ROLE(int, aimedRow)
    /// What the button would roll; empty if nothing.
    HIKI_ROLE(QString, rollText)
    /// Whether that is likely to hit, or costs nothing more.
    HIKI_ROLE(bool, rollIsPromising)
    /// Whether the player has changed a target.
    HIKI_ROLE(bool, planIsOwn)
    /// Why the last tap did nothing, or a hint.
    HIKI_ROLE(QString, notice)
    /// What the marks of the square that was touched mean.
    HIKI_ROLE(QString, marks)
};

/// The board of a game, of the analysis or of the practice, with the rows beside it. It turns taps
/// into commands for its owner. A tap during an animation skips it.
class BoardInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game or a study owns it.")
    Q_PROPERTY(hiki::BoardInputState state READ state NOTIFY changed)
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)
    /// Of StrikeRow: the plan, or while a strike is aimed, all that its striker can do.
    Q_PROPERTY(hiki::RowModel* strikes READ strikes CONSTANT)
    /// Of OptionRow, while `choosing`.
    Q_PROPERTY(hiki::RowModel* options READ options CONSTANT)

public:
    explicit BoardInput(const Game& game) : m_game(game) {}

    Q_INVOKABLE void tapSquare(int square);
    Q_INVOKABLE void pickUp(int square);
    /// `to` is -1 off the board.
    Q_INVOKABLE void drop(int from, int to);
    /// Opens a row of the plan, or makes one of a striker's rows its part in the plan.
    Q_INVOKABLE void tapStrike(int row);
    Q_INVOKABLE void choose(int option);
    /// Rolls the aimed strike, or else the plan.
    Q_INVOKABLE void roll();
    Q_INVOKABLE void endTurn();
    /// Whether anything was picked.
    Q_INVOKABLE bool cancel();

    /// What was picked stays only for as long as the same position is to be acted in.
    void show(BoardMoment moment);
    void aim(Action strike);
    void tell(const QString& notice);

    const BoardInputState& state() const { return m_state; }
    const Plan& plan() const { return m_plan; }
    std::optional<Action> aimed() const { return m_picker.aimed(); }
    BoardModel* board() { return &m_board; }
    RowModel* strikes() { return &m_strikes; }
    RowModel* options() { return &m_options; }

signals:
    void changed();
    void commanded(const hiki::Command& command);
    void told(const QString& notice);

private:
    bool takeTap();
    void follow(const Picker::Answer& answer);
    void refresh();
    Plan currentPlan() const;
    BoardInputState stateOf(const BoardScene& scene) const;

    const Game& m_game;
    BoardMoment m_moment;
    Position m_position;
    Picker m_picker;
    Targets m_targets;
    Plan m_plan;
    std::optional<Square> m_lastTapped;
    QString m_notice;
    BoardInputState m_state;
    BoardModel m_board;
    Rows<StrikeRow> m_strikes;
    Rows<OptionRow> m_options;
};

} // namespace hiki
