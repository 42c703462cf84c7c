#pragma once

#include "app/history/whole_game.h"
#include "engine/rules/catalog.h"

namespace hiki::history {

/// Inside a transaction: a game of a file that is not trusted, held against its rules where the
/// catalog has them. Nothing if it is deleted. Throws with what is wrong with it.
std::optional<WholeGame> checkedGameAt(Database& source, qint64 row, const Catalog& catalog);

} // namespace hiki::history
