#pragma once

#include "app/history/whole_game.h"

namespace hiki::history {

/// A game's row as a window last read or wrote it.
struct Revision {
    qint64 number = 0;
    qint64 touchedAt = 0;
    /// A name or a note that is still as it was here is not written, since it may have been edited
    /// in the history meanwhile.
    GameHeader header;
};

/// Nothing if there is no such game, not even a deleted one.
std::optional<Revision> revisionOf(Database& database, const GameHeader& header);

/// Writes a game in a transaction of its own, unless it is stored and has been played on since
/// `seen`. `touchedAt` orders the unfinished games.
std::optional<Revision> saveGame(Database& database, const GameRecord& record,
                                 const std::optional<Revision>& seen, qint64 touchedAt);

/// Inside a transaction: adds a game, or writes it over the stored one. A window that has that one
/// open will then find a conflict.
void putGame(Database& database, const WholeGame& game);

} // namespace hiki::history
