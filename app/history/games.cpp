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

void readSeats(Database& database, qint64 row, GameHeader& header) {
    Cursor rows = database.run("SELECT color, name, level FROM seats WHERE game_id = ?", {row});
    while (rows.next()) {
        const Color color = rows.integer() == 0 ? Color::White : Color::Black;
        header.names[color] = rows.utf8();
        header.computerLevels[color] = rows.integer();
    }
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

qint64 rowOf(Database& database, const std::string& id) {
    return database
        .valueOf("SELECT id FROM games WHERE uid = ? AND deleted = 0", {QString::fromStdString(id)})
        .toLongLong();
}

StoredGame storedGameAt(Database& database, qint64 row) {
    Cursor rows =
        database.run("SELECT uid, mode, date, time, result, termination, rolls_taken_back, "
                     "hints, note, tags, rules, start, king_fell, "
                     "(SELECT lines FROM house_rules WHERE game_id = id) FROM games WHERE id = ?",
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
    readSeats(database, row, game.header);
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

bool isOlderCopy(Database& database, const GameRecord& record) {
    const qint64 row = rowOf(database, record.header.id);
    if (row == 0)
        return false;
    const StoredGame stored = storedGameAt(database, row);
    const Result result = record.header.result;
    return leadsTo(gameTextOf(record.game), stored.text) &&
           (result == Result::Unfinished || result == stored.header.result);
}

void setNote(Database& database, const std::string& id, const QString& note) {
    if (note.size() > LongestNote)
        throw InputError(Message::tr("A note has at most %1 characters.").arg(LongestNote));
    database.write([&] {
        const qint64 row = rowOf(database, id);
        GameHeader header = storedGameAt(database, row).header;
        header.note = note.toStdString();
        database.run("UPDATE games SET note = ?, search = ? WHERE id = ?",
                     {note, searchTextOf(header), row});
    });
}

void setDeleted(Database& database, const std::string& id, bool deleted) {
    database.run("UPDATE games SET deleted = ? WHERE uid = ?",
                 {deleted, QString::fromStdString(id)});
}

void purgeDeleted(Database& database) {
    database.write([&] {
        database.run("DELETE FROM games WHERE deleted = 1");
        database.run(
            "DELETE FROM evenings WHERE NOT EXISTS (SELECT 1 FROM evening_games WHERE evening = uid)");
        database.run("DELETE FROM players WHERE NOT EXISTS "
                     "(SELECT 1 FROM seats WHERE player_id = players.id)");
    });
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

QString searchTextOf(const GameHeader& header) {
    return folded(
        QString::fromStdString(join({header.note, header.tag("Event"), header.tag("Site")}, " ")));
}

} // namespace hiki::history
