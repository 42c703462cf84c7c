#include "app/history/games.h"

#include "app/history/players.h"
#include "engine/support/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hiki::history {
namespace {

std::vector<Tag> unpackedTags(const QString& packed) {
    std::vector<Tag> tags;
    for (const auto& entry : QJsonDocument::fromJson(packed.toUtf8()).array()) {
        const QJsonArray pair = entry.toArray();
        tags.push_back({pair[0].toString().toStdString(), pair[1].toString().toStdString()});
    }
    return tags;
}

/// A name stays as it was typed until its player is renamed.
void readSeats(Database& database, qint64 row, StoredGame& game) {
    Cursor rows = database.run(
        "SELECT s.color, s.level, s.name, own.uid, p.name, root.name_version FROM seats s "
        "LEFT JOIN merged_seats m USING (game_id, color) "
        "LEFT JOIN identities own ON own.player_id = coalesce(m.player_id, s.player_id) "
        "LEFT JOIN identities root ON root.player_id = s.player_id "
        "LEFT JOIN players p ON p.id = s.player_id WHERE game_id = ?",
        {row});
    int seats = 0;
    for (; rows.next(); ++seats) {
        const Color color = colorOf(rows.integer() == 0);
        game.header.computerLevels[color] = rows.integer();
        const QString typed = rows.text();
        game.players[color] = rows.text();
        const QString name = rows.text();
        const bool isRenamed = !name.isEmpty() && name != typed &&
                               (rows.integer() > 0 || folded(name) != folded(typed));
        game.header.names[color] = (isRenamed ? name : typed).toStdString();
    }
    if (seats != 2)
        database.fail(Fault::Damaged);
}

std::vector<std::string> eventsOf(Database& database, qint64 row) {
    Cursor rows = database.run("SELECT lines FROM events WHERE game_id = ? ORDER BY first", {row});
    std::vector<std::string> events;
    while (rows.next())
        std::ranges::move(linesOf(rows.utf8()), std::back_inserter(events));
    return events;
}

std::vector<ClockReading> clocksOf(Database& database, qint64 row) {
    const std::string times = database.valueOf("SELECT times FROM clocks WHERE game_id = ?", {row})
                                  .toString()
                                  .toStdString();
    std::vector<ClockReading> clocks;
    for (const std::string_view time : split(times, " "))
        clocks.emplace_back(parseCount(time, std::numeric_limits<int>::max()));
    return clocks;
}

Comments commentsOf(Database& database, qint64 row) {
    Cursor rows = database.run("SELECT events_before, text FROM comments WHERE game_id = ?", {row});
    Comments comments;
    while (rows.next()) {
        std::string& comment = comments[rows.number()];
        comment = rows.utf8();
    }
    return comments;
}

} // namespace

qint64 rowOf(Database& database, const std::string& id, bool evenDeleted) {
    return database
        .valueOf("SELECT id FROM games WHERE uid = ? AND deleted <= ?",
                 {QString::fromStdString(id), evenDeleted})
        .toLongLong();
}

StoredGame storedGameAt(Database& database, qint64 row) {
    Cursor rows = database.run(
        "SELECT uid, mode, date, time, result, termination, rolls_taken_back, "
        "hints, note, tags, rules, start, king_fell, "
        "(SELECT lines FROM house_rules WHERE game_id = id), (SELECT text FROM versions WHERE game_id = id) FROM games WHERE id = ?",
        {row});
    if (!rows.next())
        throw InputError(Message::tr("That game is not in the history."));
    StoredGame game{{.id = rows.utf8(),
                     .mode = rows.choice<Mode>(),
                     .date = rows.utf8(),
                     .time = rows.utf8(),
                     .result = rows.choice<Result>(),
                     .termination = rows.choice<Termination>(),
                     .rollsTakenBack = rows.integer(),
                     .hints = rows.integer(),
                     .note = rows.utf8(),
                     .tags = unpackedTags(rows.text())},
                    {.rules = rows.utf8(),
                     .start = rows.utf8(),
                     .events = eventsOf(database, row),
                     .clocks = clocksOf(database, row),
                     .comments = commentsOf(database, row),
                     .kingFell = rows.integer() != 0,
                     .houseRules = linesOf(rows.utf8())}};
    if (game.header.mode > Mode::DiceOnly || game.header.result > Result::Draw ||
        game.header.termination > Termination::QuietTurns)
        database.fail(Fault::Damaged);
    readSeats(database, row, game);
    game.versions = versionsIn(rows.text(), game).value_or(Versions());
    return game;
}

StoredGame storedGame(Database& database, const std::string& id) {
    StoredGame game;
    database.read([&] { game = storedGameAt(database, rowOf(database, id)); });
    return game;
}

GameRecord loadGame(Database& database, const Catalog& catalog, const std::string& id) {
    StoredGame stored = storedGame(database, id);
    return {std::move(stored.header), gameOf(catalog, stored.text)};
}

void setDeleted(Database& database, const std::string& id, bool deleted) {
    database.write([&] {
        database.run("UPDATE games SET deleted = ? WHERE uid = ?",
                     {deleted, QString::fromStdString(id)});
        refreshPlayers(database);
    });
}

void purgeDeleted(Database& database) {
    database.write([&] {
        database.run("REPLACE INTO deleted_games SELECT uid FROM games WHERE deleted = 1");
        database.run("DELETE FROM games WHERE deleted = 1");
    });
}

bool wasDeleted(Database& database, const std::string& id) {
    const QString uid = QString::fromStdString(id);
    return database
        .valueOf(
            "SELECT 1 FROM deleted_games WHERE uid = ? UNION ALL SELECT 1 FROM games WHERE uid = ? AND deleted",
            {uid, uid})
        .isValid();
}

QStringList deletedGames(Database& database) {
    return database.textsOf(
        "SELECT uid FROM deleted_games UNION SELECT uid FROM games WHERE deleted = 1");
}

std::vector<std::string> linesOf(std::string_view text) {
    const auto lines = split(text, "\n");
    return {lines.begin(), lines.end()};
}

QString packedTags(const std::vector<Tag>& tags) {
    QJsonArray list;
    for (const Tag& tag : tags)
        list.append(
            QJsonArray{QString::fromStdString(tag.name), QString::fromStdString(tag.value)});
    return QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

QString packedClocks(const std::vector<ClockReading>& clocks) {
    std::string times;
    for (const ClockReading& clock : clocks)
        times += (clock ? std::to_string(clock->count()) : "-") + ' ';
    return QString::fromStdString(times.substr(0, times.find_last_not_of("- ") + 1));
}

QString searchTextOf(const StoredGame& game) {
    QString text = QString::fromStdString(
        join({game.header.note, game.header.tag("Event"), game.header.tag("Site"), game.text.rules},
             " "));
    for (const std::string& json : game.text.houseRules)
        text += ' ' + QJsonDocument::fromJson(QByteArray::fromStdString(json))["name"].toString();
    return searchWordsOf(text);
}

QString ruleKeyOf(const std::string& houseRule) {
    const QJsonDocument rule = QJsonDocument::fromJson(QByteArray::fromStdString(houseRule));
    return rule["id"].toString() + '#' +
           shortHashOf(QJsonDocument(rule["clauses"].toArray()).toJson(QJsonDocument::Compact));
}

} // namespace hiki::history
