#pragma once

#include "app/models/board/board_model.h"
#include "app/models/board/event_list.h"
#include "app/models/board/strike_row.h"
#include "app/play/picker.h"

namespace hiki {

/// The board, the strikes and the buttons of a BoardGame at one moment. It decides nothing.
class GameView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)
    /// Of StrikeRow.
    Q_PROPERTY(hiki::RowModel* strikes READ strikes CONSTANT)
    /// Of EventRow: the volley under way, or else the last turn.
    Q_PROPERTY(hiki::RowModel* lastTurn READ lastTurn CONSTANT)
    Q_PROPERTY(int shownCount READ shownCount NOTIFY changed)
    Q_PROPERTY(bool lookingBack READ isLookingBack NOTIFY changed)
    Q_PROPERTY(bool inVolley READ isInVolley NOTIFY changed)
    Q_PROPERTY(bool mayAct READ mayAct NOTIFY changed)
    /// The row of the strike that is aimed, or -1.
    Q_PROPERTY(int aimedRow READ aimedRow NOTIFY changed)
    Q_PROPERTY(bool canRollAll READ canRollAll NOTIFY changed)
    Q_PROPERTY(bool canEnd READ canEnd NOTIFY changed)
    /// The chance that the volley hits anything; empty when it is not to be shown.
    Q_PROPERTY(QString anyHit READ anyHit NOTIFY changed)
    /// Why the last tap did nothing, or a hint.
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    struct Moment {
        std::size_t shown = 0;
        bool lookingBack = false;
        /// The dice of the next event are in the air.
        bool tumbling = false;
        /// The event that the real board has yet to follow.
        std::optional<std::size_t> instruction;
        /// Whether the position's moves and strikes are a person's to take.
        bool offersActions = false;
        bool mayAct = false;
        bool aids = false;
        Picker picker;
        std::optional<Action> demanded;
        std::optional<Action> advice;
        QString notice;
    };

    void show(const Game& game, const Moment& moment);

    BoardModel* board() { return &m_board; }
    RowModel* strikes() { return &m_strikes; }
    RowModel* lastTurn() { return &m_lastTurn; }
    int shownCount() const { return static_cast<int>(m_moment.shown); }
    bool isLookingBack() const { return m_moment.lookingBack; }
    bool isInVolley() const { return m_inVolley; }
    bool mayAct() const { return m_moment.mayAct; }
    int aimedRow() const { return m_aimedRow; }
    bool canRollAll() const { return m_canRollAll; }
    bool canEnd() const { return m_canEnd; }
    QString anyHit() const { return m_anyHit; }
    QString notice() const { return m_moment.notice; }

signals:
    void changed();

private:
    BoardScene sceneOf(const Game& game) const;
    void showStrikes(const Rules& rules, const Position& position);

    Moment m_moment;
    BoardModel m_board;
    Rows<StrikeRow> m_strikes;
    Rows<EventRow> m_lastTurn;
    bool m_inVolley = false;
    int m_aimedRow = -1;
    bool m_canRollAll = false;
    bool m_canEnd = false;
    QString m_anyHit;
};

} // namespace hiki
