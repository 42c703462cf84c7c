#pragma once

// The part of the step to version 5 that SQL cannot do.

#include "app/history/database.h"

namespace hiki::history {

/// Writes only to the new tables and to `players`, so it also serves a file that cannot be written.
void fillVersion5(Database& database);
/// Works out each game's place and search words anew.
void reindexGames(Database& database);

} // namespace hiki::history
