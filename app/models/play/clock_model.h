#pragma once

#include "app/play/clock.h"

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace hiki {

class Play;

/// Drives a game's clock: shows the times, keeps them, and ends the game when one runs out. It
/// wakes only when a digit changes.
class ClockModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool present READ isPresent CONSTANT)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)

public:
    explicit ClockModel(Play& play);

    bool isPresent() const;
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);

    /// `playerMayAct` is false while an animation or an instruction takes the time.
    void refresh(bool playerMayAct);
    /// Ends the game, and says so, if the side on turn is out of time.
    bool endIfOutOfTime();

signals:
    void pausedChanged();

private:
    void tick();
    void showTimes();

    Play& m_play;
    QTimer m_timer;
    bool m_paused = false;
    int m_ticks = 0;
};

} // namespace hiki
