#pragma once

#include "app/history/whole_game.h"

namespace hiki::history {

/// Inside a transaction: gives each player who is known only by name a uid.
void enrolPlayers(Database& database, StoredGame& game);

/// Inside a transaction: adds a game, or writes it over the stored one, deleted or not. `playedAt`
/// orders the unfinished games, and is 0 for a change that is not play on this device.
void putGame(Database& database, WholeGame game, qint64 playedAt = 0);

/// Inside a transaction: lets statistics and filters tell the house rules of a game apart.
void indexHouseRules(Database& database, qint64 row, const std::vector<std::string>& houseRules);

} // namespace hiki::history
