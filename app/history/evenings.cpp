#include "app/history/evenings.h"

#include "engine/support/text.h"

namespace hiki::history {
namespace {

constexpr const char* LastPlace =
    "(SELECT max(place) FROM evening_games CROSS JOIN games g ON g.id = game_id "
    "WHERE evening = evenings.uid AND deleted = 0)";

QString playersTextOf(const Evening& evening) {
    return QString::fromStdString(join(evening.players, "\n"));
}

std::vector<Evening> eveningsWhere(Database& database, const QString& condition,
                                   const QVariantList& values = {}) {
    Cursor rows = database.run(
        "SELECT uid, name, pairing, ended, players FROM evenings WHERE " + condition, values);
    std::vector<Evening> evenings;
    while (rows.next()) {
        Evening& evening = evenings.emplace_back(Evening{.id = rows.utf8(),
                                                         .name = rows.utf8(),
                                                         .pairing = rows.choice<Pairing>(),
                                                         .ended = rows.integer() != 0});
        for (const QString& player : rows.text().split('\n', Qt::SkipEmptyParts))
            evening.players.push_back(player.toStdString());
        // The row may be a backup's.
        evening.pairing = std::min(evening.pairing, Pairing::AllPlayAll);
        evening.players.resize(std::min(evening.players.size(), Evening::MostPlayers));
    }
    return evenings;
}

/// Gives each player the name that `nameOf` says, and drops one who is then there twice.
void renamePlayers(Evening& evening, const std::function<QString(const QString&)>& nameOf) {
    QStringList names;
    for (const std::string& player : std::exchange(evening.players, {})) {
        const QString name = nameOf(QString::fromStdString(player));
        if (!names.contains(folded(name)))
            evening.players.push_back(name.toStdString());
        names << folded(name);
    }
}

} // namespace

std::vector<Evening> listEvenings(Database& database) {
    return eveningsWhere(database, QString("%1 NOTNULL ORDER BY %1 DESC").arg(LastPlace));
}

std::optional<Evening> eveningUnderWay(Database& database) {
    const auto found = eveningsWhere(
        database, QString("NOT ended AND %1 NOTNULL ORDER BY %1 DESC").arg(LastPlace));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

bool hasEvening(Database& database, const std::string& id) {
    return !eveningsWhere(database, "uid = ?", {QString::fromStdString(id)}).empty();
}

Evening loadEvening(Database& database, const std::string& id) {
    std::vector<Evening> found = eveningsWhere(database, "uid = ?", {QString::fromStdString(id)});
    if (found.empty())
        throw InputError(Message::tr("That evening is not in the history."));
    // The games name a player as the history first met them, whatever was typed later.
    renamePlayers(found.front(), [&](const QString& typed) {
        const QVariant known =
            database.valueOf("SELECT name FROM players WHERE key = ?", {folded(typed)});
        return known.isValid() ? known.toString() : typed;
    });
    return found.front();
}

void updateEvening(Database& database, const Evening& evening) {
    database.run("UPDATE evenings SET pairing = ?, players = ?, ended = ? WHERE uid = ?",
                 {indexOf(evening.pairing), playersTextOf(evening), evening.ended,
                  QString::fromStdString(evening.id)});
}

void fileUnderEvening(Database& database, qint64 row, const GameHeader& header, bool isImported) {
    const auto evening = Evening::of(header);
    if (!evening) {
        database.run("DELETE FROM evening_games WHERE game_id = ?", {row});
        return;
    }
    const QString id = QString::fromStdString(evening->id);
    if (!isImported) {
        database.run(
            "UPDATE evenings SET ended = 1 WHERE NOT EXISTS (SELECT 1 FROM evenings WHERE uid = ?)",
            {id});
    }
    // Records come oldest first, so the last one tells who was there in the end.
    database.run(
        "INSERT INTO evenings (uid, name, pairing, players, ended) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (uid) DO UPDATE SET pairing = excluded.pairing, players = excluded.players "
        "WHERE ended AND excluded.ended",
        {id, QString::fromStdString(evening->name), indexOf(evening->pairing),
         playersTextOf(*evening), isImported});
    database.run("REPLACE INTO evening_games (game_id, evening) VALUES (?, ?)", {row, id});
}

void renameInEvenings(Database& database, const QString& oldName, const QString& newName) {
    for (Evening& evening : eveningsWhere(database, "1")) {
        renamePlayers(evening, [&](const QString& name) {
            return folded(name) == folded(oldName) ? newName : name;
        });
        updateEvening(database, evening);
    }
}

} // namespace hiki::history
