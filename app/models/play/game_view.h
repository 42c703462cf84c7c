#pragma once

#include "app/jobs/runner.h"
#include "app/models/board/board_input.h"
#include "app/models/board/event_list.h"
#include "app/models/common/settings.h"
#include "app/play/controller.h"

namespace hiki {

struct GameViewState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(bool, lookingBack)
    HIKI_ROLE(int, shownCount)
    /// The row of the log that the board shows; -1 before the first.
    HIKI_ROLE(int, logRow)
    /// The volley under way, or else the last turn, in a sentence; empty for a move.
    HIKI_ROLE(QString, outcome)
    HIKI_ROLE(bool, outcomeHasHit)
    /// What the game is waiting for, while there is no plan.
    HIKI_ROLE(QString, status)
};

/// A game on its board: what has been played, which can be looked back at, and the hint.
class GameView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::GameViewState state READ state NOTIFY changed)
    /// Of EventRow: the strikes that the outcome tells of.
    Q_PROPERTY(hiki::RowModel* volley READ volley CONSTANT)
    /// Of EventRow: all that has been shown.
    Q_PROPERTY(hiki::RowModel* log READ log CONSTANT)

public:
    GameView(Controller& controller, const Settings& settings);

    Q_INVOKABLE void askForHint();
    /// Shows the board as it was after that many events, until cancel().
    Q_INVOKABLE void lookAt(int eventCount);
    /// Looks that many rows of the log on, or back.
    Q_INVOKABLE void lookFurther(int rows);

    /// Whether anything was picked or looked back at.
    bool cancel();
    void refresh();
    void forgetLog() { m_log.set({}); }

    const GameViewState& state() const { return m_state; }
    BoardInput* input() { return &m_input; }
    RowModel* volley() { return &m_volley; }
    RowModel* log() { return &m_log; }

signals:
    void changed();
    void lookingBackChanged();

private:
    void show();
    BoardMoment moment() const;
    void showLog();
    void showOutcome();
    QString status() const;
    void tellAdvice();

    Controller& m_controller;
    const Settings& m_settings;
    BoardInput m_input{m_controller.game()};
    std::optional<std::size_t> m_lookingAt;
    std::optional<Action> m_advice;
    /// The position that the advice is for.
    Position m_position;
    Task m_hinting;
    GameViewState m_state;
    /// The events that the log was made from.
    std::vector<Event> m_logged;
    Rows<EventRow> m_log;
    Rows<EventRow> m_volley;
};

} // namespace hiki
