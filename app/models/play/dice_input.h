#pragma once

#include "app/models/board/event_list.h"
#include "app/models/play/army_editor.h"
#include "app/models/play/strike_call.h"

namespace hiki {

/// Like strikes that one tap rolls again.
struct LineRow : StrikeRow {
    Q_GADGET

public:
    HIKI_ROLE(int, count)
    /// See VolleyLine for these two.
    HIKI_ROLE(bool, doubtful)
    HIKI_ROLE(bool, waiting)
    StrikeFacts facts{};
};

/// Turns the taps of a game with no board into commands, and shows its volleys.
class DiceInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::StrikeCall* call READ call CONSTANT)
    Q_PROPERTY(hiki::ArmyEditor* armies READ armies CONSTANT)
    /// Of LineRow.
    Q_PROPERTY(hiki::RowModel* whiteLines READ whiteLines CONSTANT)
    Q_PROPERTY(hiki::RowModel* blackLines READ blackLines CONSTANT)
    Q_PROPERTY(bool whiteCanRollAll READ whiteCanRollAll NOTIFY changed)
    Q_PROPERTY(bool blackCanRollAll READ blackCanRollAll NOTIFY changed)
    /// The strikes that still wait in the volley under way.
    Q_PROPERTY(int restCount MEMBER m_restCount NOTIFY changed)

    /// Whose volley it is; empty before the first.
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    /// Of EventRow: the volley's results, but for the one that is shown large.
    Q_PROPERTY(hiki::RowModel* results READ results CONSTANT)
    /// Whether the last roll is shown large. It is not while the next is being entered.
    Q_PROPERTY(bool showsRoll MEMBER m_showsRoll NOTIFY changed)
    /// What to do after that roll.
    Q_PROPERTY(QString instruction MEMBER m_instruction NOTIFY changed)
    /// Whether the players have said that the next strike begins a volley.
    Q_PROPERTY(bool newVolley MEMBER m_newVolley NOTIFY changed)

public:
    explicit DiceInput(Controller& controller);

    /// Rolls the strike that has been tapped in.
    Q_INVOKABLE void rollAt(int distance);
    Q_INVOKABLE void rollLine(bool white, int index);
    Q_INVOKABLE void rollAll(bool white);
    Q_INVOKABLE void rollRest();
    Q_INVOKABLE void toggleNewVolley();

    /// For each change of the game.
    void refresh();
    StrikeCall* call() { return &m_call; }
    ArmyEditor* armies() { return &m_armies; }
    RowModel* whiteLines() { return &m_lines[Color::White]; }
    RowModel* blackLines() { return &m_lines[Color::Black]; }
    RowModel* results() { return &m_results; }
    bool whiteCanRollAll() const { return m_canRollAll[Color::White]; }
    bool blackCanRollAll() const { return m_canRollAll[Color::Black]; }

signals:
    void changed();

private:
    void send(const Command& command);
    void show();
    void showLines(const Volleys& volleys, Color side);
    void showResults();

    Controller& m_controller;
    StrikeCall m_call;
    ArmyEditor m_armies;
    bool m_newVolley = false;
    /// The events that there were when `m_newVolley` was last cleared.
    std::size_t m_eventCount = 0;
    ByColor<Rows<LineRow>> m_lines;
    ByColor<bool> m_canRollAll;
    int m_restCount = 0;
    QString m_heading;
    Rows<EventRow> m_results;
    bool m_showsRoll = false;
    QString m_instruction;
};

} // namespace hiki
