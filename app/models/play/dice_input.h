#pragma once

#include "app/models/play/strike_call.h"
#include "app/play/controller.h"

namespace hiki {

/// Turns the taps of a game with no board into commands.
class DiceInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::StrikeCall* call READ call CONSTANT)
    /// Of StrikeRow: what each side can roll again.
    Q_PROPERTY(hiki::RowModel* whiteVolley READ whiteVolley CONSTANT)
    Q_PROPERTY(hiki::RowModel* blackVolley READ blackVolley CONSTANT)
    /// What to do after the roll that is shown.
    Q_PROPERTY(QString instruction READ instruction NOTIFY changed)
    /// The strikes of a volley that a hit has interrupted.
    Q_PROPERTY(int restCount READ restCount NOTIFY changed)

public:
    explicit DiceInput(Controller& controller) : m_controller(controller), m_call(controller) {}

    /// Rolls the strike that has been tapped in.
    Q_INVOKABLE void rollAt(int distance);
    Q_INVOKABLE void repeat(bool white, const QString& key);
    Q_INVOKABLE void drop(bool white, const QString& key);
    /// Rolls that side's volley, as far as its first hit.
    Q_INVOKABLE void rollVolley(bool white);
    Q_INVOKABLE void rollRest() { send(command::Call{}); }

    void refresh();
    StrikeCall* call() { return &m_call; }
    RowModel* whiteVolley() { return &m_volleys[Color::White]; }
    RowModel* blackVolley() { return &m_volleys[Color::Black]; }
    QString instruction() const;
    int restCount() const { return static_cast<int>(m_controller.restOfRun()); }

signals:
    void changed();

private:
    void send(const Command& command);
    /// With a key, only that strike.
    std::vector<CalledStrike> volleyOf(Color side, const QString& key = {}) const;

    Controller& m_controller;
    StrikeCall m_call;
    ByColor<Rows<StrikeRow>> m_volleys;
};

} // namespace hiki
