#include "app/history/evenings.h"

namespace hiki::history {
namespace {

constexpr const char* LastPlace =
    "(SELECT max(place) FROM evening_games CROSS JOIN games g ON g.id = game_id "
    "WHERE evening = evenings.uid AND deleted = 0)";

std::vector<Evening> eveningsWhere(Database& database, const QString& condition,
                                   const QVariantList& values = {}) {
    Cursor rows = database.run(
        "SELECT uid, name, pairing, ended, (SELECT player_uids FROM evening_versions WHERE evening_uid = uid) FROM evenings WHERE " +
            condition,
        values);
    std::vector<Evening> evenings;
    while (rows.next()) {
        Evening& evening = evenings.emplace_back(Evening{.id = rows.utf8(),
                                                         .name = rows.utf8(),
                                                         .pairing = rows.choice<Pairing>(),
                                                         .ended = rows.integer() != 0});
        for (const QString& uid : rows.text().split(' ', Qt::SkipEmptyParts)) {
            // Two of them may have been merged.
            if (const std::string name =
                    (uid == Evening::Computer ? uid : nameOfPlayer(database, uid)).toStdString();
                !name.empty() && std::ranges::count(evening.players, name) == 0)
                evening.players.push_back(name);
        }
    }
    return evenings;
}

void write(Database& database, const SharedEvening& evening) {
    database.run(
        "INSERT INTO evenings (uid, name, pairing, players, ended) VALUES (?, ?, ?, '', 1) ON CONFLICT (uid) DO UPDATE SET pairing = excluded.pairing",
        {evening.id, evening.name, std::clamp(evening.pairing, 0, indexOf(Pairing::AllPlayAll))});
    database.run("REPLACE INTO evening_versions VALUES (?, ?, ?, ?)",
                 {evening.id, evening.pairingVersion,
                  evening.players.mid(0, Evening::MostPlayers).join(' '), evening.playersVersion});
}

} // namespace

std::vector<Evening> listEvenings(Database& database) {
    return eveningsWhere(database, QString("%1 NOTNULL ORDER BY %1 DESC").arg(LastPlace));
}

void makeTheOpenOne(Database& database, const QString& id) {
    database.run("UPDATE evenings SET ended = NOT ended WHERE ended = (uid = ?)", {id});
}

std::optional<Evening> eveningUnderWay(Database& database) {
    const auto found =
        eveningsWhere(database, QString("NOT ended ORDER BY %1 DESC").arg(LastPlace));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Evening loadEvening(Database& database, const std::string& id) {
    std::vector<Evening> found = eveningsWhere(database, "uid = ?", {QString::fromStdString(id)});
    if (found.empty())
        throw InputError(Message::tr("That evening is not in the history."));
    return found.front();
}

void openEvening(Database& database, const Evening& evening) {
    database.write([&] {
        write(database, sharedFormOf(database, evening));
        makeTheOpenOne(database, QString::fromStdString(evening.id));
    });
}

void updateEvening(Database& database, const Evening& evening) {
    database.write([&] {
        const Evening before = loadEvening(database, evening.id);
        SharedEvening shared = sharedEvenings(database, QString::fromStdString(evening.id)).at(0);
        shared.pairing = indexOf(evening.pairing);
        shared.pairingVersion += evening.pairing != before.pairing ? 1 : 0;
        if (evening.players != before.players) {
            shared.players = sharedFormOf(database, evening).players;
            ++shared.playersVersion;
        }
        write(database, shared);
        database.run("UPDATE evenings SET ended = ? WHERE uid = ?", {evening.ended, shared.id});
    });
}

void fileUnderEvening(Database& database, qint64 row, const GameHeader& header) {
    const auto evening = Evening::of(header);
    if (!evening) {
        database.run("DELETE FROM evening_games WHERE game_id = ?", {row});
        return;
    }
    const QString id = QString::fromStdString(evening->id);
    if (sharedEvenings(database, id).empty())
        write(database, sharedFormOf(database, *evening));
    database.run("REPLACE INTO evening_games (game_id, evening) VALUES (?, ?)", {row, id});
}

std::vector<SharedEvening> sharedEvenings(Database& database, const QString& id) {
    Cursor rows = database.run(
        QString(
            "SELECT uid, name, pairing, pairing_version, player_uids, players_version FROM evenings JOIN evening_versions ON evening_uid = uid WHERE uid %1 ?")
            .arg(id.isEmpty() ? "<>" : "="),
        {id});
    std::vector<SharedEvening> evenings;
    while (rows.next())
        evenings.push_back({rows.text(), rows.text(), rows.integer(), rows.integer(),
                            rows.text().split(' ', Qt::SkipEmptyParts), rows.integer()});
    return evenings;
}

void mergeEvening(Database& database, const SharedEvening& incoming, bool hasVersions) {
    if (incoming.id.isEmpty())
        return;
    const std::vector<SharedEvening> stored = sharedEvenings(database, incoming.id);
    SharedEvening evening = stored.empty() ? incoming : stored.front();
    const auto takeLater = [&](auto SharedEvening::*value, int SharedEvening::*version) {
        if (hasVersions ? std::tie(incoming.*version, incoming.*value) >
                              std::tie(evening.*version, evening.*value)
                        : evening.*version == 0)
            std::tie(evening.*version, evening.*value) =
                std::tie(incoming.*version, incoming.*value);
    };
    takeLater(&SharedEvening::pairing, &SharedEvening::pairingVersion);
    takeLater(&SharedEvening::players, &SharedEvening::playersVersion);
    write(database, evening);
}

SharedEvening sharedFormOf(Database& database, const Evening& evening) {
    SharedEvening shared{QString::fromStdString(evening.id), QString::fromStdString(evening.name),
                         indexOf(evening.pairing)};
    for (const std::string& name : evening.players)
        shared.players << (name == Evening::Computer
                               ? Evening::Computer
                               : enrolPlayer(database, QString::fromStdString(name)));
    return shared;
}

} // namespace hiki::history
