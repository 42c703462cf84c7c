#pragma once

#include "app/history/database.h"

namespace hiki::history {

/// "Hiki" in ASCII. It tells a history from other programs' databases.
inline constexpr int ApplicationId = 0x48696B69;

/// The SQL that makes each version from the one before, starting with version 1. A step that has
/// been released never changes.
const QStringList& migrations();

/// Runs the steps that the file lacks, all or none. A file that is damaged, newer or no history is
/// refused untouched.
void migrate(Database& database, const QStringList& steps);

/// Refuses a file that has any table, index, view or trigger but those of its version, so that no
/// query runs SQL that came with it.
void requireOwnSchema(Database& database);

/// Lets an older file that cannot be written be read: the tables that it lacks are made for
/// this connection alone. Not for a file that is no history yet.
bool migrateInMemory(Database& database);

/// False for a file from before games and players had versions.
bool hasVersions(Database& database);

/// The id that a history shares with its backups, and what a backup holds besides the history.
inline constexpr const char* HistoryIdFact = "history";
inline constexpr const char* BelongingsFact = "belongings";
QString factOf(Database& database, const QString& name);
void setFact(Database& database, const QString& name, const QString& value);

} // namespace hiki::history
