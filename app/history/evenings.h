#pragma once

// Evenings. A game joins one by its tags, and all else about it derives from its games.

#include "app/history/game_list.h"
#include "engine/game/evening.h"

namespace hiki::history {

/// Those that have a game, the latest first.
std::vector<Evening> listEvenings(Database& database);
/// The latest, unless it has been ended.
std::optional<Evening> eveningUnderWay(Database& database);
/// Throws InputError if there is no such evening.
Evening loadEvening(Database& database, const std::string& id);
/// Begins one that has no game yet, and ends all others.
void openEvening(Database& database, const Evening& evening);
/// Saves its players, its pairing and whether it has ended.
void updateEvening(Database& database, const Evening& evening);

/// Inside a transaction: files a game under the evening that its tags tell of, or under none. A
/// new evening counts as ended.
void fileUnderEvening(Database& database, qint64 row, const GameHeader& header);
/// One evening is open at a time, so this ends every other.
void makeTheOpenOne(Database& database, const QString& id);

/// An evening as devices tell each other of it. Whether it has ended is each one's own affair.
struct SharedEvening {
    QString id;
    QString name;
    int pairing = 0;
    int pairingVersion = 0;
    /// Uids, and Evening::Computer.
    QStringList players;
    int playersVersion = 0;
};

/// All of them, or only that one.
std::vector<SharedEvening> sharedEvenings(Database& database, const QString& id = {});
/// Inside a transaction. With no versions it counts only where the stored one has none either.
void mergeEvening(Database& database, const SharedEvening& incoming, bool hasVersions);
/// Inside a transaction: with its players enrolled, and no versions.
SharedEvening sharedFormOf(Database& database, const Evening& evening);

} // namespace hiki::history
