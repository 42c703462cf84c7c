#pragma once

// A game as a record for another device. Two tags carry its players' uids and its versions.

#include "app/history/evenings.h"
#include "app/history/whole_game.h"

namespace hiki::history {

/// A game from a file, and what a record tells of its players and its evening.
struct IncomingGame {
    WholeGame game;
    std::vector<Identity> players;
    std::optional<SharedEvening> evening;
};

/// Inside a transaction, or a query.
std::string sharedRecordOf(Database& database, const StoredGame& game);

/// A record that has been edited by hand has no versions, and a name that was changed in it no uid.
IncomingGame incomingGameOf(const GameRecord& record);

} // namespace hiki::history
