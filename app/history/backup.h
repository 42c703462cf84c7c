#pragma once

#include "app/history/whole_game.h"
#include "engine/rules/catalog.h"

namespace hiki::history {

/// What every SQLite file begins with.
inline constexpr QByteArrayView DatabaseSignature("SQLite format 3\0", 16);

struct Backup {
    qint64 games = 0;
    bool isPartial = false;
};

/// Copies the history, and the games that it has yet to take, into one file. It replaces an
/// earlier backup only when it is whole, and no other file at all. Throws InputError.
Backup backUp(Database& database, const QString& path, const std::vector<WholeGame>& unsaved = {});

/// Inside a transaction: a game of a backup, held against its rules where the catalog has them.
/// Throws InputError with what is wrong with it.
WholeGame checkedGameAt(Database& backup, qint64 row, const Catalog& catalog);

} // namespace hiki::history
