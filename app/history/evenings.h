#pragma once

// Evenings. A game joins one by its tags, and all else about it derives from its games.

#include "app/history/game_list.h"
#include "engine/game/evening.h"

namespace hiki::history {

/// Those that have a game, the latest first.
std::vector<Evening> listEvenings(Database& database);
/// The latest, unless it has been ended.
std::optional<Evening> eveningUnderWay(Database& database);
bool hasEvening(Database& database, const std::string& id);
/// Throws InputError if there is no such evening.
Evening loadEvening(Database& database, const std::string& id);
/// Saves its players, its pairing and whether it has ended.
void updateEvening(Database& database, const Evening& evening);

/// Inside a transaction: files a game under the evening that its tags tell of, or under none. An
/// imported evening counts as ended.
void fileUnderEvening(Database& database, qint64 row, const GameHeader& header, bool isImported);
void renameInEvenings(Database& database, const QString& oldName, const QString& newName);

} // namespace hiki::history
