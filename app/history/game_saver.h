#pragma once

#include "app/history/database.h"
#include "app/history/tally.h"
#include "engine/game/record.h"

namespace hiki::history {

/// Writes one game again and again. It remembers what it wrote, and writes only what has changed.
class GameSaver {
public:
    /// Tells it the header with which the game came out of the history. A name or a note that is
    /// still as it was last seen is not written, since it may have been edited there meanwhile.
    void expect(const GameHeader& header) { m_header = header; }

    /// In a transaction of its own. `touchedAt` orders the unfinished games.
    void save(Database& database, const GameRecord& record, qint64 touchedAt);

    /// Adds a game inside the caller's transaction. Not if its id is there already.
    static bool add(Database& database, const GameRecord& record);

private:
    /// What has been written, apart from the header and the events.
    struct State {
        qint64 row = 0;
        qint64 revision = 0;
        int turns = 0;
        ByColor<Tally> tallies;
        /// The odds of each side's unlikeliest hit.
        ByColor<std::optional<int>> rarestHits;
    };
    class Writing;

    State m_state;
    std::optional<GameHeader> m_header;
    std::vector<Event> m_events;
    Setup m_start;
};

} // namespace hiki::history
