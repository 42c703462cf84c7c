#pragma once

#include "app/play/clock.h"
#include "app/play/phase.h"
#include "engine/game/game_store.h"

namespace hiki {

/// The number of events, less a hit whose choice is still open.
std::size_t closedEventsOf(const Game& game);

/// The record and the clock of a game in progress, which it keeps in step. The Controller decides
/// when they change. Calls that the rules do not allow throw InputError and change nothing.
class Session {
public:
    /// A turn in which nothing can be done is ended at once.
    Session(GameRecord record, const TimeSource& now);

    const GameRecord& record() const { return m_record; }
    const GameHeader& header() const { return m_record.header; }
    /// For names, counts and tags.
    GameHeader& header() { return m_record.header; }
    const Game& game() const { return m_record.game; }
    /// Null with no clock. With dice only the app sees no turns, so a clock is laid aside.
    const Clock* clock() const {
        return m_clock && header().mode != Mode::DiceOnly ? &*m_clock : nullptr;
    }
    bool isOver() const { return header().result != Result::Unfinished; }

    void add(Event event);
    void choose(Action option);
    void finish(Result result, Termination termination);
    /// Goes on with a game whose king stands. One who lost on time gets some back.
    void reopen();

    /// Back to before the last decision of `side`, or of anyone.
    std::optional<TakeBack> takeBack(std::optional<Color> side = {}) const;
    void undo(const TakeBack& takeBack);

    /// Time runs only while it is wanted, from the end of the first turn to the end of the game.
    void wantClock(bool wanted);
    /// Whether the clock that runs has run out.
    bool isOutOfTime() const;

    /// They are saved with the next change, which `isChange` says that they are themselves.
    void setPlayNotes(std::string text, bool isChange);
    /// A game is saved only from its first action or its result on.
    bool isBegun() const { return m_begun; }
    /// Saves the game if it has changed, and has been begun.
    std::optional<SaveConflict> saveTo(GameStore& store);

private:
    void concludeChange(std::size_t firstNewEvent);

    GameRecord m_record;
    std::optional<Clock> m_clock;
    GameHeader m_savedHeader;
    bool m_changed = false;
    bool m_begun;
};

} // namespace hiki
