#pragma once

#include "app/jobs/runner.h"
#include "app/models/common/settings.h"
#include "app/models/play/game_view.h"

namespace hiki {

/// Turns taps on the board and on its strikes into commands. A tap during an animation skips it.
class BoardInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")

public:
    BoardInput(Controller& controller, const Settings& settings)
        : m_controller(controller), m_settings(settings) {}

    Q_INVOKABLE void tapSquare(int square);
    Q_INVOKABLE void pickUp(int square);
    /// `to` is -1 off the board.
    Q_INVOKABLE void drop(int from, int to);
    /// Aims the strike with this key, or rolls it if it is aimed.
    Q_INVOKABLE void tapStrike(const QString& key);
    /// Takes that option of the choice at a square. A way to strike is first aimed.
    Q_INVOKABLE void choose(int index);
    /// Rolls the aimed strike, or with none, all that are on.
    Q_INVOKABLE void roll();
    Q_INVOKABLE void endTurn();
    Q_INVOKABLE void askForHint();
    /// Shows the board as it was after that many events, until cancel().
    Q_INVOKABLE void lookAt(int eventCount);
    /// Looks that many rows of the turn list on, or back.
    Q_INVOKABLE void lookFurther(int rows);

    /// Whether anything was picked or looked back at.
    bool cancel();
    void refresh();
    GameView* view() { return &m_view; }
    bool isLookingBack() const { return m_state.lookingAt.has_value(); }

signals:
    void lookingBackChanged();
    void told(const QString& notice);

private:
    bool takeTap();
    void aimOrRoll(Action strike);
    void follow(const Picker::Answer& answer);
    void tell(const QString& notice);
    void tellAdvice();
    void show() { m_view.show(m_controller, m_state, m_settings); }

    Controller& m_controller;
    const Settings& m_settings;
    InputState m_state;
    /// The position that the advice is for.
    Position m_position;
    Task m_hinting;
    GameView m_view;
};

} // namespace hiki
