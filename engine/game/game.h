#pragma once

#include "engine/game/event.h"
#include "engine/rules/setup.h"

#include <chrono>
#include <map>

namespace hiki {

using Milliseconds = std::chrono::milliseconds;
/// The time that a side had left right after an event of its own; nothing with no clock.
using ClockReading = std::optional<Milliseconds>;
/// What a record says in words, by the number of events before it.
using Comments = std::map<std::size_t, std::string>;

/// A game is its rules, its start and its list of events. All else derives from those.
class Game {
public:
    /// A game under the base rules.
    Game();
    explicit Game(const SharedRules& rules);
    explicit Game(Setup start);

    const Rules& rules() const { return *m_rules; }
    const SharedRules& sharedRules() const { return m_rules; }
    const std::vector<Event>& events() const { return m_events; }

    /// The position after the first `eventCount` events.
    const Position& positionAfter(std::size_t eventCount) const { return m_positions[eventCount]; }
    const Position& start() const { return m_positions.front(); }
    const Position& position() const { return m_positions.back(); }

    /// One for each event.
    const std::vector<ClockReading>& clocks() const { return m_clocks; }
    void setClock(std::size_t eventIndex, ClockReading time) { m_clocks[eventIndex] = time; }

    const Comments& comments() const { return m_comments; }
    /// Adds to what is said after that many events.
    void addComment(std::size_t eventCount, std::string_view text);

    /// The side that has hit the other's king.
    std::optional<Color> winner() const;
    /// The last event, if it is a hit that waits for its choice.
    const PlayedAction* openHit() const;

    /// The strike that an event is, on a board or not, in terms that need no board.
    std::optional<CalledStrike> strikeAt(std::size_t eventIndex) const;

    /// Throws InputError, and changes nothing, if the event cannot follow.
    void add(Event event);
    /// Closes the open hit with one of its options. Throws InputError for any other action.
    void choose(Action option);
    /// Keeps the first `eventCount` events.
    void truncate(std::size_t eventCount);

private:
    Position after(const PlayedAction& played) const;
    Position after(const Correction& correction) const;
    Position after(const CalledStrike& strike) const;
    Position after(const Recount& recount) const;

    SharedRules m_rules;
    std::vector<Event> m_events;
    std::vector<ClockReading> m_clocks;
    Comments m_comments;
    std::vector<Position> m_positions;
};

bool isPossible(const Army& army);

/// A strike as it stands right after its roll. A hit with several options is left open, unless the
/// victim is the king.
PlayedAction rolledStrike(const Rules& rules, const Position& position, Action strike, Roll roll);

} // namespace hiki
