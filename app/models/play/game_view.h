#pragma once

#include "app/models/board/board_model.h"
#include "app/models/board/event_list.h"
#include "app/models/board/square_choice.h"
#include "app/models/board/strike_row.h"
#include "app/models/play/game_scene.h"

namespace hiki {

/// The board, the strikes, the turn list and the buttons of a game. It decides nothing.
class GameView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(hiki::SquareChoice* choice READ choice CONSTANT)
    /// Of StrikeRow.
    Q_PROPERTY(hiki::RowModel* strikes READ strikes CONSTANT)
    /// Of EventRow: the volley under way, or else the last turn.
    Q_PROPERTY(hiki::RowModel* lastTurn READ lastTurn CONSTANT)
    /// Of EventRow: all that has been shown.
    Q_PROPERTY(hiki::RowModel* log READ log CONSTANT)
    /// The row of the log that the board shows; -1 before the first.
    Q_PROPERTY(int logRow READ logRow NOTIFY changed)
    Q_PROPERTY(int shownCount READ shownCount NOTIFY changed)
    Q_PROPERTY(bool lookingBack READ isLookingBack NOTIFY changed)
    Q_PROPERTY(bool inVolley MEMBER m_inVolley NOTIFY changed)
    Q_PROPERTY(bool mayAct MEMBER m_mayAct NOTIFY changed)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY changed)
    /// The row of the strike that is aimed, or -1.
    Q_PROPERTY(int aimedRow READ aimedRow NOTIFY changed)
    /// Why it needs what it does.
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY changed)
    Q_PROPERTY(bool canRollAll MEMBER m_canRollAll NOTIFY changed)
    Q_PROPERTY(bool canEnd MEMBER m_canEnd NOTIFY changed)
    /// The chance that the volley hits anything; empty when it is not to be shown.
    Q_PROPERTY(QString anyHit MEMBER m_anyHit NOTIFY changed)
    /// What the game is waiting for, while no strike is on.
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)
    /// Why the last tap did nothing, or a hint.
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    void show(const Controller& controller, const InputState& input, const Settings& settings);
    void forgetLog() { m_log.set({}); }
    /// The events up to the row of the log that lies `rows` further on, or back.
    int eventCountBeside(int rows) const;

    BoardModel* board() { return &m_board; }
    SquareChoice* choice() { return &m_choice; }
    RowModel* strikes() { return &m_strikes; }
    RowModel* lastTurn() { return &m_lastTurn; }
    RowModel* log() { return &m_log; }
    int logRow() const;
    bool hasSelection() const { return m_input.picker.selected().has_value(); }
    int shownCount() const { return static_cast<int>(m_shown); }
    bool isLookingBack() const { return m_input.lookingAt.has_value(); }
    int aimedRow() const { return m_aimedRow; }
    QString notice() const { return m_input.notice; }

signals:
    void changed();

private:
    void showStrikes(const Rules& rules, const Position& position, bool offered);
    void showLog(const Game& game, std::size_t eventCount);
    QString statusOf(const Controller& controller) const;

    InputState m_input;
    std::size_t m_shown = 0;
    bool m_mayAct = false;
    QString m_status;
    /// The events that the log was made from.
    std::vector<Event> m_logged;
    Rows<EventRow> m_log;
    BoardModel m_board;
    SquareChoice m_choice;
    Rows<StrikeRow> m_strikes;
    Rows<EventRow> m_lastTurn;
    bool m_inVolley = false;
    int m_aimedRow = -1;
    QString m_reason;
    bool m_canRollAll = false;
    bool m_canEnd = false;
    QString m_anyHit;
};

} // namespace hiki
