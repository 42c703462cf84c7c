#pragma once

#include "app/play/clock.h"
#include "engine/game/game_keeper.h"

namespace hiki {

/// A record with a new id and the present date and time.
GameRecord newRecord(Mode mode, Game game);

/// The number of events, less a hit whose choice is still open.
std::size_t closedEventsOf(const Game& game);

/// A game in progress. Every change is handed to the keeper before the call returns. Calls that
/// the rules do not allow throw InputError and change nothing.
class Session {
public:
    /// What undoing would do.
    struct TakeBack {
        std::size_t eventsKept = 0;
        int rolls = 0;
        /// The side whose decision is undone.
        Color side = Color::White;
        /// Only the choice after a hit is made again; the roll stands.
        bool reopensChoice = false;
    };

    /// With no keeper the game is not kept. A turn in which nothing can be done is ended at once.
    Session(GameRecord record, GameKeeper* keeper, const TimeSource& now);

    const GameRecord& record() const { return m_record; }
    const GameHeader& header() const { return m_record.header; }
    const Game& game() const { return m_record.game; }
    const std::optional<Clock>& clock() const { return m_clock; }
    bool isOver() const { return header().result != Result::Unfinished; }

    void add(Event event);
    void choose(Action option);
    void finish(Result result, Termination termination);
    /// Goes on with a game whose result the players declared.
    void withdrawResult();
    /// For names, counts and tags.
    void amend(const std::function<void(GameHeader&)>& change);

    /// Back to before the last decision of `side`, or of anyone.
    std::optional<TakeBack> takeBack(std::optional<Color> side = {}) const;
    void undo(const TakeBack& takeBack);

    /// Time runs only while it is wanted, from the end of the first turn to the end of the game.
    void wantClock(bool wanted);
    /// Whether the side on turn has run out of time, and the game has yet to end for it.
    bool isOutOfTime() const;
    void commit();

private:
    void concludeChange(std::size_t firstNewEvent);

    GameRecord m_record;
    GameKeeper* m_keeper;
    std::optional<Clock> m_clock;
    bool m_worthKeeping;
};

} // namespace hiki
