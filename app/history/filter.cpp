#include "app/history/filter.h"

#include "app/history/names.h"
#include "engine/analysis/review.h"

namespace hiki::history {
namespace {

constexpr const char* DayFormat = "yyyyMMdd";

/// Unknown digits count as 0.
QString digitsOf(const std::string& text, int count) {
    return QString::fromStdString(text).remove('.').remove(':').replace('?', '0').leftJustified(
        count, '0', true);
}

void selectPlayer(Selection& selection, const Filter& filter) {
    QStringList ways;
    QVariantList values;
    for (const Color color : Colors) {
        if (filter.playerColor.value_or(color) != color)
            continue;
        const bool isWhite = color == Color::White;
        QString way = isWhite ? "w.player_id = ?" : "b.player_id = ?";
        values += filter.player;
        if (filter.opponent != 0) {
            way += isWhite ? " AND b.player_id = ?" : " AND w.player_id = ?";
            values += filter.opponent;
        }
        if (filter.playerFate) {
            const std::array results{winFor(color), winFor(opponentOf(color)), Result::Draw};
            way += " AND g.result = ?";
            values += indexOf(results[indexOf(*filter.playerFate)]);
        }
        ways += way;
    }
    selection.require(ways.join(" OR "), values);
}

void selectRules(Selection& selection, const Filter& filter) {
    QStringList ids = filter.ruleSets;
    ids.sort();
    if (filter.noOtherRuleSets)
        selection.require("g.rules = ?", {ids.join(',')});
    for (const QString& id : ids) {
        const Label has = Label::ofRuleSet({}, id);
        selection.require(has.condition, has.values);
    }
}

void selectPeriod(Selection& selection, const Filter& filter) {
    if (filter.from.isValid())
        selection.require("g.place >= ?", {filter.from.toString(DayFormat)});
    if (filter.to.isValid())
        selection.require("g.place > '0001' AND g.place < ?",
                          {filter.to.addDays(1).toString(DayFormat)});
    if (!filter.firstPlace.isEmpty())
        selection.require("g.place >= ?", {filter.firstPlace});
    if (!filter.lastPlace.isEmpty())
        selection.require("g.place <= ?", {filter.lastPlace});
}

void selectStrikes(Selection& selection, const Filter& filter) {
    QString conditions;
    QVariantList values;
    const auto add = [&](const char* condition, const QVariant& value) {
        conditions += QString(" AND ") + condition;
        values += value;
    };
    if (filter.striker)
        add("striker = ?", indexOf(*filter.striker));
    if (filter.distance)
        add("min(distance, 3) = ?", *filter.distance);
    if (filter.realDice)
        add("faces > 0 AND real = ?", *filter.realDice);
    if (filter.face)
        add("instr(faces, ?)", *filter.face);
    if (values.isEmpty())
        return;
    if (filter.player != 0)
        add("iif(color = 0, w.player_id, b.player_id) = ?", filter.player);
    selection.require("EXISTS (SELECT 1 FROM strikes WHERE game_id = g.id" + conditions + ")",
                      values);
}

} // namespace

Place placeOf(const GameHeader& header) {
    const int round = std::clamp(QString::fromStdString(header.tag("Round")).toInt(), 0, 9999);
    return digitsOf(header.date, 8) + digitsOf(header.time.empty() ? "24" : header.time, 6) +
           QString::number(round).rightJustified(4, '0') + QString::fromStdString(header.id);
}

// CROSS JOIN keeps the games outermost, so that they come in the order of their index.
Selection::Selection(const Filter& filter, const QString& joins)
    : sql(" FROM games g CROSS JOIN seats w ON w.game_id = g.id AND w.color = 0"
          " CROSS JOIN seats b ON b.game_id = g.id AND b.color = 1 " +
          joins + " WHERE g.deleted = 0") {
    if (filter.player != 0)
        selectPlayer(*this, filter);
    if (filter.result)
        require("g.result = ?", {indexOf(*filter.result)});
    if (filter.finishedOnly)
        require("g.result <> 0");
    if (filter.mode)
        require("g.mode = ?", {indexOf(*filter.mode)});
    if (!filter.evening.isEmpty())
        require("g.id IN (SELECT game_id FROM evening_games WHERE evening = ?)", {filter.evening});
    if (filter.company != Company::Any)
        require("(w.level <> 0 OR b.level <> 0) = ?", {filter.company == Company::Computer});
    if (filter.turns) {
        require("g.mode <> ? AND g.turns BETWEEN ? AND ?",
                {indexOf(Mode::DiceOnly), std::max(1, filter.turns->first), filter.turns->second});
    }
    if (filter.ratedOnly)
        require("g.id NOT IN (SELECT game_id FROM unrated_games)");
    if (filter.reviewedOnly)
        require("EXISTS (SELECT 1 FROM review_versions WHERE game_id = g.id AND version = ?)",
                {ReviewVersion});
    selectRules(*this, filter);
    selectPeriod(*this, filter);
    selectStrikes(*this, filter);
    for (const Label& word : conditionsFor(filter.search, filter.labels))
        require(word.condition, word.values);
}

void Selection::require(const QString& condition, const QVariantList& itsValues) {
    sql += " AND (" + condition + ")";
    values += itsValues;
}

Job<> forEachGame(Database& database, Selection selection, QString order, QString columns,
                  int gamesPerStep, std::function<void(const QVariant& key, Cursor& row)> read) {
    const QString sql = "SELECT " + order + ", " + columns + selection.sql + " AND " + order +
                        " > ? ORDER BY 1 LIMIT ?";
    // As a number or as text, it comes before any key.
    QVariant key = -1;
    for (int count = gamesPerStep; count == gamesPerStep;) {
        {
            Cursor rows = database.run(sql, QVariantList(selection.values) << key << gamesPerStep);
            for (count = 0; rows.next(); ++count)
                read(key = rows.value(), rows);
        }
        co_await EndOfStep();
    }
}

} // namespace hiki::history
