#pragma once

// Players. Each has a uid that outlives renames, and a merge is a pointer from one to another.

#include "app/history/database.h"
#include "app/history/names.h"

namespace hiki::history {

/// A row of this history. 0 is nobody: a guest or the computer.
using PlayerId = qint64;

struct Player {
    PlayerId id = 0;
    QString name;
};

/// A player as devices tell each other of one. Of two names, or two merges, the later version wins.
struct Identity {
    QString uid;
    QString name;
    int nameVersion = 0;
    /// A uid, or empty.
    QString mergedInto;
    int mergeVersion = 0;

    bool operator==(const Identity&) const = default;
};

/// Those who have a game, by name.
std::vector<Player> listPlayers(Database& database);
/// Those of the latest games, the latest first.
QStringList recentNames(Database& database, int limit);
/// 0 if nobody has that name.
PlayerId findPlayer(Database& database, const QString& name);
/// The same as a uid, which is empty for nobody; and what that player is called now.
QString uidOfPlayer(Database& database, const QString& name);
QString nameOfPlayer(Database& database, const QString& uid);
/// Those who have been merged into this player.
std::vector<Player> mergedPlayers(Database& database, PlayerId player);

/// Gives a player a name. That of another who has games merges the two, and that one's id is given.
/// Throws InputError for a blank name, and for two who have played each other.
PlayerId renamePlayer(Database& database, PlayerId player, const QString& name);
/// Takes a merge back. Each gets the games that were played under their own name.
void separatePlayer(Database& database, PlayerId merged);

// The rest are for the inside of a transaction.

/// The uid of whoever has that name, who is added if needed. Empty for a guest.
QString enrolPlayer(Database& database, const QString& name);
/// The first uid of a name. Those who come later by that name have a number after it.
QString firstUidOf(const QString& name);
QString freeUidFor(Database& database, const QString& name);

std::vector<Identity> identitiesIn(Database& database);
/// That player, and those that a merge leads on to.
std::vector<Identity> identitiesFrom(Database& database, const QString& uid);
/// With no versions, it only adds players and tells of a first rename.
void mergeIdentities(Database& database, const std::vector<Identity>& incoming, bool haveVersions);
/// Merges two who have one name, and says whether they were such.
bool joinNamesakes(Database& database, const QString& uid, const QString& otherUid);
/// Works out who each merge leads to, and tells namesakes apart as "Matti" and "Matti (2)".
void refreshPlayers(Database& database);

} // namespace hiki::history
