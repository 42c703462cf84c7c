#include "app/history/players.h"

#include "app/history/game_list.h"

#include <QSet>
#include <map>

namespace hiki::history {
namespace {

constexpr int RecentSeats = 400;

struct Entry {
    PlayerId id = 0;
    PlayerId root = 0;
    QString shownName;
    QString key;
    Identity identity;
};

std::vector<Entry> entriesWhere(Database& database, const QString& condition,
                                const QVariantList& values = {}) {
    Cursor rows = database.run(
        "SELECT id, root_id, name, key, uid, given_name, name_version, merged_into, merge_version "
        "FROM identities JOIN players ON id = player_id WHERE " +
            condition,
        values);
    std::vector<Entry> entries;
    while (rows.next())
        entries.push_back(
            {rows.number(),
             rows.number(),
             rows.text(),
             rows.text(),
             {rows.text(), rows.text(), rows.integer(), rows.text(), rows.integer()}});
    return entries;
}

std::optional<Entry> entryWhere(Database& database, const QString& condition,
                                const QVariant& value) {
    const std::vector<Entry> found = entriesWhere(database, condition, {value});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<Entry> rootOf(Database& database, const QString& uid) {
    return entryWhere(database, "id = (SELECT root_id FROM identities WHERE uid = ?)", uid);
}

/// For one who has no name of their own just now. No folded name is like it.
QString keyOfNobody(const QString& uid) {
    return '\n' + uid;
}

void add(Database& database, const Identity& player, const QString& key) {
    database.run("INSERT INTO players (key, name) VALUES (?, ?)", {key, player.name});
    database.run(
        "INSERT INTO identities SELECT id, id, ?, ?, ?, ?, ?, ? FROM players WHERE key = ?",
        {player.uid, player.name, player.nameVersion, player.mergedInto, player.mergeVersion,
         searchWordsOf(player.name), key});
}

void point(Database& database, PlayerId player, const QString& intoUid) {
    database.run(
        "UPDATE identities SET merged_into = ?, merge_version = merge_version + 1 WHERE player_id = ?",
        {intoUid, player});
}

bool hasGames(Database& database, PlayerId player) {
    return database
        .valueOf(
            "SELECT 1 FROM seats CROSS JOIN games g ON g.id = game_id WHERE player_id = ? AND g.deleted = 0 LIMIT 1",
            {player})
        .isValid();
}

/// Two devices may have merged two players into each other. The least uid then stands for both.
const Entry* endOfMerges(const Entry& first, const QHash<QString, const Entry*>& byUid) {
    QList<const Entry*> path{&first};
    while (const Entry* next = byUid.value(path.last()->identity.mergedInto)) {
        if (const qsizetype seen = path.indexOf(next); seen >= 0)
            return std::ranges::min(path.mid(seen), {},
                                    [](const Entry* entry) { return entry->identity.uid; });
        path << next;
    }
    return path.last();
}

/// The seats of a merged player lead to the root, and `merged_seats` remembers whose they are.
void moveToRoots(Database& database, std::vector<Entry>& entries) {
    QHash<QString, const Entry*> byUid;
    for (const Entry& entry : entries)
        byUid[entry.identity.uid] = &entry;
    std::vector<Entry*> moved;
    for (Entry& entry : entries) {
        const PlayerId root = endOfMerges(entry, byUid)->id;
        if (std::exchange(entry.root, root) == root)
            continue;
        moved.push_back(&entry);
        database.run(
            "INSERT OR IGNORE INTO merged_seats SELECT game_id, color, player_id FROM seats WHERE player_id = ?",
            {entry.id});
    }
    for (const Entry* entry : moved) {
        database.run("UPDATE identities SET root_id = ? WHERE player_id = ?",
                     {entry->root, entry->id});
        database.run(
            "UPDATE seats SET player_id = ? WHERE (game_id, color) IN (SELECT game_id, color FROM merged_seats WHERE player_id = ?)",
            {entry->root, entry->id});
        if (entry->root == entry->id)
            database.run("DELETE FROM merged_seats WHERE player_id = ?", {entry->id});
    }
}

/// Of namesakes, those with games come first, and then the least uid, as on every other device.
QHash<PlayerId, QString> shownNamesOf(Database& database, const std::vector<Entry>& entries) {
    QHash<PlayerId, QString> names;
    QSet<QString> taken;
    for (const bool withGames : {true, false}) {
        QList<const Entry*> waiting;
        for (const Entry& entry : entries) {
            if (entry.root == entry.id && !names.contains(entry.id) &&
                (!withGames || hasGames(database, entry.id)))
                waiting << &entry;
        }
        for (int number = 1; !waiting.isEmpty(); ++number) {
            for (const Entry* entry : std::exchange(waiting, {})) {
                const QString name =
                    entry->identity.name + (number > 1 ? QString(" (%1)").arg(number) : "");
                if (taken.contains(folded(name)))
                    waiting << entry;
                else
                    taken << folded(names[entry->id] = name);
            }
        }
    }
    return names;
}

} // namespace

std::vector<Player> listPlayers(Database& database) {
    Cursor rows = database.run(
        "SELECT id, name FROM players p WHERE EXISTS (SELECT 1 FROM seats CROSS JOIN games g "
        "ON g.id = game_id WHERE player_id = p.id AND g.deleted = 0) ORDER BY key");
    std::multimap<QString, Player> byName;
    while (rows.next()) {
        const Player player{rows.number(), rows.text()};
        byName.emplace(sortKeyOf(player.name), player);
    }
    std::vector<Player> players;
    for (const auto& [key, player] : byName)
        players.push_back(player);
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

QString uidOfPlayer(Database& database, const QString& name) {
    return entryWhere(database, "key = ?", folded(name)).value_or(Entry()).identity.uid;
}

QString nameOfPlayer(Database& database, const QString& uid) {
    return rootOf(database, uid).value_or(Entry()).shownName;
}

std::vector<Player> mergedPlayers(Database& database, PlayerId player) {
    std::vector<Player> merged;
    for (const Entry& entry :
         entriesWhere(database, "root_id = ? AND id <> root_id ORDER BY uid", {player}))
        merged.push_back({entry.id, entry.identity.name});
    return merged;
}

PlayerId renamePlayer(Database& database, PlayerId player, const QString& name) {
    if (isGuest(name))
        throw InputError(Message::tr("A player needs a name."));
    PlayerId named = player;
    database.write([&] {
        const auto other = entryWhere(database, "key = ?", folded(name));
        if (!other || other->id == player || !hasGames(database, other->id)) {
            database.run(
                "UPDATE identities SET given_name = ?, name_version = name_version + 1 WHERE player_id = ?",
                {tidied(name), player});
        } else if (countGames(database, {.player = player, .opponent = other->id}) > 0) {
            throw InputError(
                Message::tr("%1 and %2 have played each other, so they cannot be merged.")
                    .arg(entryWhere(database, "id = ?", player).value().shownName.toStdString())
                    .arg(other->shownName.toStdString()));
        } else {
            point(database, player, other->identity.uid);
            named = other->id;
        }
        refreshPlayers(database);
    });
    return named;
}

void separatePlayer(Database& database, PlayerId merged) {
    database.write([&] {
        // Where they point at each other, both must let go.
        if (const auto root = entryWhere(
                database,
                "merged_into <> '' AND id = (SELECT root_id FROM identities WHERE player_id = ?)",
                merged))
            point(database, root->id, {});
        point(database, merged, {});
        refreshPlayers(database);
    });
}

QString enrolPlayer(Database& database, const QString& name) {
    if (isGuest(name))
        return {};
    if (const auto known = entryWhere(database, "key = ?", folded(name)))
        return known->identity.uid;
    const Identity player{freeUidFor(database, name), tidied(name)};
    add(database, player, folded(name));
    return player.uid;
}

QString firstUidOf(const QString& name) {
    return shortHashOf(folded(name).toUtf8());
}

QString freeUidFor(Database& database, const QString& name) {
    QString uid = firstUidOf(name);
    for (int number = 2;
         database.valueOf("SELECT 1 FROM identities WHERE uid = ?", {uid}).isValid(); ++number)
        uid = firstUidOf(name) + '-' + QString::number(number);
    return uid;
}

std::vector<Identity> identitiesIn(Database& database) {
    std::vector<Identity> all;
    for (const Entry& entry : entriesWhere(database, "1 ORDER BY id"))
        all.push_back(entry.identity);
    return all;
}

std::vector<Identity> identitiesFrom(Database& database, const QString& uid) {
    std::vector<Identity> path;
    for (auto next = entryWhere(database, "uid = ?", uid);
         next && std::ranges::count(path, next->identity) == 0;) {
        path.push_back(next->identity);
        next = path.back().mergedInto.isEmpty()
                   ? std::nullopt
                   : entryWhere(database, "uid = ?", path.back().mergedInto);
    }
    return path;
}

void mergeIdentities(Database& database, const std::vector<Identity>& incoming, bool haveVersions) {
    bool changed = false;
    for (Identity theirs : incoming) {
        theirs.name = tidied(theirs.name);
        if (theirs.uid.isEmpty() || isGuest(theirs.name))
            continue;
        const auto stored = entryWhere(database, "uid = ?", theirs.uid);
        if (!stored) {
            const bool isPlain =
                theirs.mergedInto.isEmpty() && findPlayer(database, theirs.name) == 0;
            add(database, theirs, isPlain ? folded(theirs.name) : keyOfNobody(theirs.uid));
            changed = changed || !isPlain;
            continue;
        }
        // In a tie the lesser text wins, so "Aino" over "aino".
        Identity ours = stored->identity;
        if (haveVersions
                ? std::tie(theirs.nameVersion, ours.name) > std::tie(ours.nameVersion, theirs.name)
                : theirs.nameVersion > ours.nameVersion)
            std::tie(ours.name, ours.nameVersion) = std::tie(theirs.name, theirs.nameVersion);
        if (std::tie(theirs.mergeVersion, ours.mergedInto) >
            std::tie(ours.mergeVersion, theirs.mergedInto))
            std::tie(ours.mergedInto, ours.mergeVersion) =
                std::tie(theirs.mergedInto, theirs.mergeVersion);
        if (ours == stored->identity)
            continue;
        database.run(
            "UPDATE identities SET given_name = ?, name_version = ?, merged_into = ?, merge_version = ? WHERE uid = ?",
            {ours.name, ours.nameVersion, ours.mergedInto, ours.mergeVersion, ours.uid});
        changed = true;
    }
    if (changed)
        refreshPlayers(database);
}

bool joinNamesakes(Database& database, const QString& uid, const QString& otherUid) {
    const auto one = rootOf(database, uid);
    const auto other = rootOf(database, otherUid);
    if (!one || !other || folded(one->identity.name) != folded(other->identity.name))
        return false;
    if (one->id != other->id) {
        const bool isFirst = one->identity.uid < other->identity.uid;
        point(database, (isFirst ? other : one)->id, (isFirst ? one : other)->identity.uid);
        refreshPlayers(database);
    }
    return true;
}

void refreshPlayers(Database& database) {
    std::vector<Entry> entries = entriesWhere(database, "1 ORDER BY uid");
    moveToRoots(database, entries);
    const QHash<PlayerId, QString> names = shownNamesOf(database, entries);
    // Keys are unique, so all that change are given up before any is taken.
    std::erase_if(entries, [&](const Entry& entry) {
        const bool hasKey = entry.key != keyOfNobody(entry.identity.uid);
        return names.contains(entry.id) ? hasKey && entry.shownName == names[entry.id] : !hasKey;
    });
    for (const Entry& entry : entries)
        database.run("UPDATE players SET key = ? WHERE id = ?",
                     {keyOfNobody(entry.identity.uid), entry.id});
    for (const Entry& entry : entries) {
        if (const QString name = names.value(entry.id); !name.isEmpty()) {
            database.run("UPDATE players SET key = ?, name = ? WHERE id = ?",
                         {folded(name), name, entry.id});
            database.run("UPDATE identities SET search = ? WHERE player_id = ?",
                         {searchWordsOf(name), entry.id});
        }
    }
}

} // namespace hiki::history
