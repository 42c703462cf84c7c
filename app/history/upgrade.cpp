#include "app/history/upgrade.h"

#include "app/history/game_saver.h"
#include "app/history/schema.h"
#include "engine/game/evening.h"

#include <QUuid>

namespace hiki::history {
namespace {

/// A renamed player gets the uid of the first name, as on a device that has not heard of the
/// rename.
void identifyPlayers(Database& database) {
    Cursor rows = database.run(
        "SELECT id, name, (SELECT old_key FROM old_names WHERE new_key = key ORDER BY rowid) AS first FROM players ORDER BY first ISNULL, id");
    while (rows.next()) {
        const PlayerId id = rows.number();
        const QString name = rows.text();
        const QString first = rows.text();
        database.run("INSERT INTO identities VALUES (?, ?, ?, ?, ?, '', 0, ?)",
                     {id, id, freeUidFor(database, first.isEmpty() ? name : first), name,
                      first.isEmpty() ? 0 : 1, searchWordsOf(name)});
    }
}

void identifyEvenings(Database& database) {
    Cursor rows = database.run("SELECT uid, players FROM evenings");
    while (rows.next()) {
        const QString evening = rows.text();
        QStringList uids;
        for (const QString& name : rows.text().split('\n', Qt::SkipEmptyParts))
            uids << (name == Evening::Computer ? name : enrolPlayer(database, name));
        database.run("INSERT INTO evening_versions VALUES (?, 0, ?, 0)", {evening, uids.join(' ')});
    }
}

} // namespace

void fillVersion5(Database& database) {
    setFact(database, HistoryIdFact, QUuid::createUuid().toString(QUuid::WithoutBraces));
    identifyPlayers(database);
    identifyEvenings(database);
    Cursor rows = database.run("SELECT game_id, lines FROM house_rules");
    while (rows.next()) {
        const qint64 row = rows.number();
        indexHouseRules(database, row, linesOf(rows.utf8()));
    }
}

void reindexGames(Database& database) {
    Cursor rows = database.run("SELECT id FROM games NOT INDEXED");
    while (rows.next()) {
        const qint64 row = rows.number();
        const StoredGame game = storedGameAt(database, row);
        database.run("UPDATE games SET place = ?, search = ? WHERE id = ?",
                     {placeOf(game.header), searchTextOf(game), row});
    }
}

} // namespace hiki::history
