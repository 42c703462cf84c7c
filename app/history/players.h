#pragma once

#include "app/history/database.h"

namespace hiki::history {

/// 0 is nobody: a guest or the computer.
using PlayerId = qint64;

struct Player {
    PlayerId id = 0;
    QString name;
};

/// A record writes a guest as "?".
bool isGuest(const QString& name);
/// A name as it is kept: with no spare spaces, and its accents composed.
QString tidied(const QString& name);
/// A text without its case, its spare spaces and the way its accents are composed.
QString folded(const QString& text);

/// Those who have a game, by name.
std::vector<Player> listPlayers(Database& database);
/// Those of the latest games, the latest first.
QStringList recentNames(Database& database, int limit);
/// 0 if nobody has that name.
PlayerId findPlayer(Database& database, const QString& name);

/// Adds the player if needed; 0 for a blank name. Call it inside a transaction.
PlayerId enrolPlayer(Database& database, const QString& name);

/// Renames a player in all games. Another player's name merges the two, and that one's id is
/// given. Throws InputError for a blank name.
PlayerId renamePlayer(Database& database, PlayerId player, const QString& name);

} // namespace hiki::history
