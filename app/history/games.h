#pragma once

// Single games, by GameHeader::id.

#include "app/history/versions.h"

namespace hiki::history {

/// 0 if there is no such game.
qint64 rowOf(Database& database, const std::string& id, bool evenDeleted = false);
/// Throws InputError if there is no such game.
StoredGame storedGame(Database& database, const std::string& id);
/// The same by its row, inside a transaction.
StoredGame storedGameAt(Database& database, qint64 row);
/// Throws InputError with the reason why the game cannot be replayed, such as a missing plugin.
GameRecord loadGame(Database& database, const Catalog& catalog, const std::string& id);

/// A deleted game is left out of everything, and can be brought back until it is purged. Then
/// only its id stays, which keeps an import from bringing it back.
void setDeleted(Database& database, const std::string& id, bool deleted);
void purgeDeleted(Database& database);
bool wasDeleted(Database& database, const std::string& id);
QStringList deletedGames(Database& database);

/// The stored forms of a header's other tags, of clock times, and of what a search looks through.
std::vector<std::string> linesOf(std::string_view text);
QString packedTags(const std::vector<Tag>& tags);
QString packedClocks(const std::vector<ClockReading>& clocks);
QString searchTextOf(const StoredGame& game);
/// The id of a house rule, and after a "#" what tells it from another rule with that id.
QString ruleKeyOf(const std::string& houseRule);

} // namespace hiki::history
