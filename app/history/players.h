#pragma once

#include "app/history/database.h"
#include "engine/game/record.h"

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
bool areOnePlayer(const ByColor<std::string>& names);

/// Those who have a game, by name.
std::vector<Player> listPlayers(Database& database);
/// Those of the latest games, the latest first.
QStringList recentNames(Database& database, int limit);
/// 0 if nobody has that name.
PlayerId findPlayer(Database& database, const QString& name);

/// Adds the player if needed; 0 for a blank name. Call it inside a transaction.
PlayerId enrolPlayer(Database& database, const QString& name);

/// Renames a player in all games. Another player's name merges the two, and that one's id is
/// given. Throws InputError for a blank name, and for two who have played each other.
PlayerId renamePlayer(Database& database, PlayerId player, const QString& name);
/// What a player who has been renamed or merged is called now. Any other name stays as it is.
QString currentName(Database& database, const QString& name);
/// Makes the renames and merges of another history here too, unless this one has its own for those
/// names. Gives the reasons of those that were refused.
std::vector<Message> adoptRenames(Database& database, Database& other);

} // namespace hiki::history
