#pragma once

#include "engine/game/record.h"

#include <functional>

namespace hiki {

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

    Milliseconds delay() const { return bonusIsDelay ? bonus : Milliseconds{}; }
    Milliseconds increment() const { return bonus - delay(); }
};

/// The clocks as a game's events tell them.
struct ClockTimes {
    /// Nothing where the side's last turn has no time, as in a game from before events had them.
    ByColor<ClockReading> left;
    Milliseconds delayLeft{};
};

ClockTimes clockTimesAfter(const GameRecord& record, std::size_t eventCount);

/// Writes a reading on each event. One in mid-turn includes the delay that the turn has left.
class Clock {
public:
    /// Goes on from the times that the record was saved with. The clock starts stopped.
    Clock(const TimeControl& control, GameRecord& record, TimeSource now);

    std::optional<Color> running() const { return m_running; }
    Milliseconds left(Color side) const;

    /// Runs that side's time, or with nothing, stops.
    void run(std::optional<Color> side);
    /// Stops, gives the event its reading, and if it ends a turn, the bonus.
    void record(Game& game, std::size_t eventIndex);
    /// Stops, and goes back to the times after the record's last event.
    void rewind(GameRecord& record);
    void raiseTo(Color side, Milliseconds least) { m_left[side] = std::max(m_left[side], least); }
    /// The tags hold the times of this moment, in the middle of a decision too.
    void writeTimesTo(GameHeader& header) const;

private:
    void fillMissingReadings(GameRecord& record) const;

    TimeControl m_control;
    TimeSource m_now;
    ByColor<Milliseconds> m_left;
    Milliseconds m_delayLeft{};
    std::optional<Color> m_running;
    Milliseconds m_runningSince{};
};

} // namespace hiki
