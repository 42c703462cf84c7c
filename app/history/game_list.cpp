#include "app/history/game_list.h"

#include "app/history/whole_game.h"
#include "engine/notation/position_text.h"

namespace hiki::history {
namespace {

std::vector<GameSummary> summariesOf(Database& database, Selection selection, const char* order,
                                     int limit) {
    const QString seat =
        ", %1.player_id, coalesce((SELECT name FROM players WHERE id = %1.player_id), "
        "iif(%1.level <> 0, %1.name, '')), %1.level";
    Cursor rows = database.run(
        "SELECT g.uid, g.place, g.mode, g.result, g.termination, g.date, g.time, "
        "g.rules, (SELECT lines FROM house_rules WHERE game_id = g.id), "
        "g.turns, g.board, g.note, (SELECT evening FROM evening_games WHERE game_id = g.id), "
        "(SELECT name FROM evening_games JOIN evenings ON uid = evening WHERE game_id = g.id), "
        "g.id NOT IN (SELECT game_id FROM unrated_games)" +
            seat.arg('w') + seat.arg('b') + selection.sql + " ORDER BY " + order + " LIMIT ?",
        selection.values << limit);
    std::vector<GameSummary> games;
    while (rows.next()) {
        games.push_back({.id = rows.utf8(),
                         .place = rows.text(),
                         .mode = rows.choice<Mode>(),
                         .result = rows.choice<Result>(),
                         .termination = rows.choice<Termination>(),
                         .date = rows.text(),
                         .time = rows.text(),
                         .ruleSets = rows.text().split(',', Qt::SkipEmptyParts),
                         .houseRules = linesOf(rows.utf8()),
                         .turns = rows.integer(),
                         .placement = rows.text(),
                         .note = rows.text(),
                         .eveningId = rows.text(),
                         .eveningName = rows.text(),
                         .rated = rows.integer() != 0});
        for (SeatSummary& next : games.back().seats.values)
            next = {rows.number(), rows.text(), rows.integer()};
    }
    return games;
}

RareHit rareHitIn(Cursor& rows) {
    return {.game = {.place = rows.text()},
            .event = rows.integer(),
            .side = rows.choice<Color>(),
            .striker = rows.choice<PieceType>(),
            .victim = rows.choice<PieceType>(),
            .distance = rows.integer(),
            .need = {rows.integer(), rows.integer()},
            .faces = unpackedFaces(rows.integer())};
}

} // namespace

std::vector<GameSummary> listGames(Database& database, const Filter& filter, int limit,
                                   const Place& before) {
    Selection selection(filter);
    if (!before.isEmpty())
        selection.require("g.place < ?", {before});
    return summariesOf(database, selection, "g.place DESC", limit);
}

qint64 countGames(Database& database, const Filter& filter) {
    const Selection selection(filter);
    return database.valueOf("SELECT count(*)" + selection.sql, selection.values).toLongLong();
}

std::vector<GameSummary> unfinishedGames(Database& database, int limit) {
    Selection selection({});
    selection.require("g.result = 0");
    return summariesOf(database, selection, "g.touched_at DESC, g.id DESC", limit);
}

int countUnfinishedGames(Database& database) {
    return database.valueOf("SELECT count(*) FROM games WHERE result = 0 AND deleted = 0").toInt();
}

int countGamesPlayedSince(Database& database, qint64 time) {
    return database
        .valueOf("SELECT count(*) FROM games WHERE touched_at > ? AND deleted = 0", {time})
        .toInt();
}

GameSummary summaryOf(const GameRecord& record) {
    const GameHeader& header = record.header;
    GameSummary summary{.id = header.id,
                        .mode = header.mode,
                        .result = header.result,
                        .termination = header.termination,
                        .date = QString::fromStdString(header.date),
                        .time = QString::fromStdString(header.time),
                        .houseRules = record.game.rules().houseRules(),
                        .turns = turnsOf(record),
                        .placement = placementOf(record),
                        .note = QString::fromStdString(header.note),
                        .rated = header.isRated()};
    for (const std::string& id : record.game.rules().ids())
        summary.ruleSets += QString::fromStdString(id);
    for (const Color color : Colors)
        summary.seats[color] = {0, QString::fromStdString(header.names[color]),
                                header.computerLevels[color]};
    return summary;
}

GameHeader headerOf(const GameSummary& game) {
    GameHeader header{
        .id = game.id, .mode = game.mode, .result = game.result, .termination = game.termination};
    for (const Color side : Colors) {
        header.names[side] = game.seats[side].name.toStdString();
        header.computerLevels[side] = game.seats[side].computerLevel;
    }
    return header;
}

QString placementOf(const GameRecord& record) {
    if (record.header.mode == Mode::DiceOnly)
        return {};
    return QString::fromStdString(formatPlacement(record.game.position().board));
}

int turnsOf(const GameRecord& record) {
    const Game& game = record.game;
    int turns = 0;
    std::optional<Color> lastStriker;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        const auto* called = std::get_if<CalledStrike>(&game.events()[index]);
        if (record.header.mode == Mode::DiceOnly)
            turns += game.strikeAt(index) ? 1 : 0;
        else if (called != nullptr)
            turns += std::exchange(lastStriker, called->facts.side) != called->facts.side ||
                             called->opensVolley
                         ? 1
                         : 0;
        else if (std::holds_alternative<PlayedAction>(game.events()[index]))
            turns += game.positionAfter(index).inVolley() ? 0 : 1;
    }
    return turns;
}

std::vector<RareHit> unlikeliestHits(Database& database, const Filter& filter, int limit) {
    // The N rarest hits lie in the N games that have the rarest, so few strikes are read.
    const QString isWanted = "? IN (0, %1)";
    const QString rarestOf =
        "ifnull(iif(" + isWanted.arg("%1.player_id") + ", %1.rarest_hit, NULL), 1000)";
    Selection games(filter);
    std::vector<RareHit> hits;
    database.read([&] {
        Cursor rows = database.run(
            "SELECT place, event, color, striker, victim, distance, dice, need, faces FROM "
            "(SELECT g.id, g.place, w.player_id AS white, b.player_id AS black" +
                games.sql + " ORDER BY min(" + rarestOf.arg('w') + ", " + rarestOf.arg('b') +
                "), g.place DESC LIMIT ?) CROSS JOIN strikes ON game_id = id WHERE hit AND odds < 216 AND " +
                isWanted.arg("iif(color = 0, white, black)") +
                " ORDER BY odds, place DESC, event LIMIT ?",
            games.values << filter.player << filter.player << limit << filter.player << limit);
        while (rows.next()) {
            RareHit& hit = hits.emplace_back(rareHitIn(rows));
            hit.game = listGames(database, {.lastPlace = hit.game.place}, 1).at(0);
        }
    });
    return hits;
}

} // namespace hiki::history
