#include "app/models/play/clock_model.h"

#include "app/models/play/play.h"

namespace hiki {
namespace {

using namespace std::chrono_literals;

// If the app is killed, a player gets back at most this many seconds.
constexpr int TicksBetweenCommits = 5;

} // namespace

ClockModel::ClockModel(Play& play) : m_play(play) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &ClockModel::tick);
    // A game that is taken up again waits until the players are seated.
    m_paused = isPresent() && !play.game().events().empty() && !play.session().isOver();
}

bool ClockModel::isPresent() const {
    return m_play.session().clock().has_value();
}

void ClockModel::setPaused(bool paused) {
    if (!isPresent() || m_paused == paused || endIfOutOfTime())
        return;
    m_play.halt();
    m_paused = paused;
    emit pausedChanged();
    m_play.present();
    m_play.session().commit();
}

void ClockModel::refresh(bool playerMayAct) {
    m_play.session().wantClock(playerMayAct && !m_paused);
    showTimes();
}

bool ClockModel::endIfOutOfTime() {
    if (!m_play.session().isOutOfTime())
        return false;
    m_play.courtesies()->finish(winFor(opponentOf(m_play.game().position().side)),
                                Termination::Time);
    return true;
}

void ClockModel::tick() {
    if (endIfOutOfTime())
        return;
    if (++m_ticks % TicksBetweenCommits == 0)
        m_play.session().commit();
    showTimes();
}

void ClockModel::showTimes() {
    const auto& clock = m_play.session().clock();
    if (!clock)
        return;
    for (const Color side : Colors)
        m_play.player(side).showTime(clock->left(side));
    if (const auto running = clock->running()) {
        const Milliseconds left = clock->left(*running);
        const Milliseconds digit = left <= PlayerModel::LowTime ? 100ms : 1000ms;
        // During a delay the time stands still, perhaps just short of a change.
        m_timer.start(std::max(left % digit + 1ms, 50ms));
    } else {
        m_timer.stop();
    }
}

} // namespace hiki
