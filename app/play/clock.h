#pragma once

#include "engine/game/record.h"

#include <chrono>
#include <functional>

namespace hiki {

using Milliseconds = std::chrono::milliseconds;
/// Reads a timer that never goes back. Tests pass a fake one.
using TimeSource = std::function<Milliseconds()>;

Milliseconds monotonicNow();

struct TimeControl {
    ByColor<std::chrono::seconds> base;
    /// Added after each turn, or, as a delay, waited at the start of each.
    std::chrono::seconds bonus{};
    bool bonusIsDelay = false;

    /// Nothing if the game has no clock, or its tag is of a kind that Hiki does not play.
    static std::optional<TimeControl> of(const GameHeader& header);
    void writeTo(GameHeader& header) const;
};

class Clock {
public:
    /// Goes on from the times in `header`, if it has any. The clock starts stopped.
    Clock(const TimeControl& control, const GameHeader& header, TimeSource now);

    const TimeControl& control() const { return m_control; }
    std::optional<Color> running() const { return m_running; }
    Milliseconds left(Color side) const;

    /// Runs that side's time, or with nothing, stops.
    void run(std::optional<Color> side);
    void completeTurn(Color side);
    void writeTimesTo(GameHeader& header) const;

private:
    Milliseconds delayPerTurn() const;
    void settle();

    TimeControl m_control;
    TimeSource m_now;
    ByColor<Milliseconds> m_left;
    Milliseconds m_delayLeft;
    std::optional<Color> m_running;
    Milliseconds m_runningSince{};
};

} // namespace hiki
