#pragma once

#include "app/jobs/runner.h"

#include <QAnimationDriver>
#include <QVariantAnimation>

namespace hiki::test {

/// While this lives, animations, QML's timers and long work go on only when they are told to.
class StillTime : public QAnimationDriver {
public:
    StillTime() {
        install();
        // With no animation running, Qt would time QML's timers by the real clock.
        m_endless.setStartValue(0);
        m_endless.setEndValue(1);
        m_endless.setLoopCount(-1);
        m_endless.start();
        runnerTimer().blockSignals(true);
    }
    ~StillTime() override { runnerTimer().blockSignals(false); }
    Q_DISABLE_COPY_MOVE(StillTime)

    /// A step of a job counts as a millisecond.
    void pass(int milliseconds) {
        for (int step = 0; step < milliseconds && !Runner::instance().isIdle(); ++step)
            Runner::instance().step();
        m_now += milliseconds;
        advance();
        QCoreApplication::processEvents();
    }

    qint64 elapsed() const override { return m_now; }

private:
    static QTimer& runnerTimer() { return *Runner::instance().findChild<QTimer*>(); }

    qint64 m_now = 0;
    QVariantAnimation m_endless;
};

} // namespace hiki::test
