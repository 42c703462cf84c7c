#include "app/history/players.h"

#include "app/history/evenings.h"

namespace hiki::history {
namespace {

constexpr int RecentSeats = 400;

void moveSeats(Database& database, PlayerId player, PlayerId into) {
    database.run("UPDATE seats SET player_id = ?, name = (SELECT name FROM players WHERE id = ?) "
                 "WHERE player_id = ?",
                 {into, into, player});
    if (player != into)
        database.run("DELETE FROM players WHERE id = ?", {player});
}

void noteRename(Database& database, const QString& oldKey, const QString& newKey) {
    database.run("UPDATE old_names SET new_key = ? WHERE new_key = ?", {newKey, oldKey});
    database.run("REPLACE INTO old_names VALUES (?, ?)", {oldKey, newKey});
    database.run("DELETE FROM old_names WHERE old_key = new_key");
}

} // namespace

bool isGuest(const QString& name) {
    const QString plain = name.simplified();
    return plain.isEmpty() || plain == "?";
}

QString tidied(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C);
}

QString folded(const QString& text) {
    return tidied(tidied(text).toCaseFolded());
}

bool areOnePlayer(const ByColor<std::string>& names) {
    const QString white = QString::fromStdString(names[Color::White]);
    return !isGuest(white) && folded(white) == folded(QString::fromStdString(names[Color::Black]));
}

std::vector<Player> listPlayers(Database& database) {
    Cursor rows = database.run(
        "SELECT id, name FROM players p WHERE EXISTS (SELECT 1 FROM seats CROSS JOIN games g "
        "ON g.id = game_id WHERE player_id = p.id AND g.deleted = 0) ORDER BY key");
    std::vector<Player> players;
    while (rows.next())
        players.push_back({rows.number(), rows.text()});
    return players;
}

QStringList recentNames(Database& database, int limit) {
    Cursor rows = database.run(
        "SELECT p.name FROM games g CROSS JOIN seats ON game_id = g.id "
        "LEFT JOIN players p ON p.id = player_id WHERE g.deleted = 0 ORDER BY g.place DESC LIMIT ?",
        {RecentSeats});
    QStringList names;
    while (names.size() < limit && rows.next()) {
        if (const QString name = rows.text(); !name.isEmpty() && !names.contains(name))
            names += name;
    }
    return names;
}

PlayerId findPlayer(Database& database, const QString& name) {
    return database.valueOf("SELECT id FROM players WHERE key = ?", {folded(name)}).toLongLong();
}

PlayerId enrolPlayer(Database& database, const QString& name) {
    if (isGuest(name))
        return 0;
    if (const PlayerId known = findPlayer(database, name))
        return known;
    database.run("INSERT INTO players (key, name) VALUES (?, ?)", {folded(name), tidied(name)});
    return findPlayer(database, name);
}

PlayerId renamePlayer(Database& database, PlayerId player, const QString& name) {
    if (isGuest(name))
        throw InputError(Message::tr("A player needs a name."));
    PlayerId named = 0;
    database.write([&] {
        const QString old =
            database.valueOf("SELECT name FROM players WHERE id = ?", {player}).toString();
        named = findPlayer(database, name);
        if (named != 0 && named != player &&
            countGames(database, {.player = player, .opponent = named}) > 0) {
            throw InputError(
                Message::tr("%1 and %2 have played each other, so they cannot be merged.")
                    .arg(old.toStdString())
                    .arg(tidied(name).toStdString()));
        }
        renameInEvenings(database, old, tidied(name));
        noteRename(database, folded(old), folded(name));
        if (named == 0 || named == player) {
            named = player;
            database.run("UPDATE players SET key = ?, name = ? WHERE id = ?",
                         {folded(name), tidied(name), player});
        }
        moveSeats(database, player, named);
    });
    return named;
}

QString currentName(Database& database, const QString& name) {
    const QVariant current = database.valueOf(
        "SELECT name FROM old_names JOIN players ON key = new_key WHERE old_key = ? "
        "AND old_key NOT IN (SELECT key FROM players)",
        {folded(name)});
    return current.isValid() ? current.toString() : name;
}

std::vector<Message> adoptRenames(Database& database, Database& other) {
    std::vector<Message> refusals;
    // An old name that is in use again over there is another person's.
    Cursor rows = other.run("SELECT old_key, name FROM old_names JOIN players ON key = new_key "
                            "WHERE old_key NOT IN (SELECT key FROM players)");
    while (rows.next()) {
        const QString old = folded(rows.text());
        const QString name = rows.text();
        if (isGuest(name) ||
            database.valueOf("SELECT 1 FROM old_names WHERE old_key IN (?, ?)", {old, folded(name)})
                .isValid())
            continue;
        try {
            if (const PlayerId player = findPlayer(database, old))
                renamePlayer(database, player, name);
            else
                database.write([&] { noteRename(database, old, folded(name)); });
        } catch (const InputError& error) {
            refusals.push_back(error.cause());
        }
    }
    return refusals;
}

} // namespace hiki::history
