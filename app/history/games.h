#pragma once

// Single games, by GameHeader::id.

#include "app/history/database.h"
#include "engine/game/record.h"
#include "engine/record/game_text.h"

namespace hiki::history {

/// All of a game, in a form that needs no plugin.
struct StoredGame {
    GameHeader header;
    GameText text;
};

/// 0 if there is no such game, or if it is deleted.
qint64 rowOf(Database& database, const std::string& id);
/// Throws InputError if there is no such game.
StoredGame storedGame(Database& database, const std::string& id);
/// The same by its row, inside a transaction.
StoredGame storedGameAt(Database& database, qint64 row);
/// Throws InputError with the reason why the game cannot be replayed, such as a missing plugin.
GameRecord loadGame(Database& database, const Catalog& catalog, const std::string& id);

/// Whether the stored game holds every event of this one, and its result if it has one.
bool isOlderCopy(Database& database, const GameRecord& record);

inline constexpr int LongestNote = 10'000;
/// Throws InputError for a note that is too long.
void setNote(Database& database, const std::string& id, const QString& note);

/// A deleted game is left out of everything, and can be brought back until it is purged.
void setDeleted(Database& database, const std::string& id, bool deleted);
void purgeDeleted(Database& database);

/// The stored forms of a header's other tags, of clock times, and of what a search looks through.
std::vector<std::string> linesOf(std::string_view text);
QString packedTags(const std::vector<Tag>& tags);
QString packedClocks(const std::vector<ClockReading>& clocks);
QString searchTextOf(const GameHeader& header);

} // namespace hiki::history
