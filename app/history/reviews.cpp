#include "app/history/reviews.h"

#include "engine/analysis/review.h"

namespace hiki::history {

bool storeReview(Database& database, const GameRecord& reviewed, const StoredReview& review) {
    bool isCurrent = false;
    database.write([&] {
        const qint64 row = rowOf(database, reviewed.header.id);
        const GameText text = gameTextOf(reviewed.game);
        const GameText stored = row != 0 ? storedGameAt(database, row).text : GameText();
        isCurrent = row != 0 && stored.events == text.events && leadsTo(stored, text);
        if (isCurrent)
            mergeReview(database, reviewed.header.id, review);
    });
    return isCurrent;
}

void mergeReview(Database& database, const std::string& id, const StoredReview& review) {
    const qint64 row = rowOf(database, id);
    if (loadReview(database, id)) {
        for (const Mistake& mistake : review.mistakes) {
            database.run(
                "UPDATE mistakes SET practice = ? WHERE game_id = ? AND event = ? AND practice < ?",
                {indexOf(mistake.practice), row, mistake.event, indexOf(mistake.practice)});
        }
        return;
    }
    QVariantList values{row, review.text};
    for (const ReviewSums& side : review.sides.values)
        values += {side.decisions, side.loss, side.rolls, side.luck};
    database.run(QString("REPLACE INTO reviews (game_id, text, %1) "
                         "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                     .arg(ReviewColumns),
                 values);
    database.run("REPLACE INTO review_versions (game_id, version) VALUES (?, ?)",
                 {row, ReviewVersion});
    for (const auto& [event, side, loss, practice] : review.mistakes) {
        database.run(
            "REPLACE INTO mistakes (game_id, event, color, loss, practice) VALUES (?, ?, ?, ?, ?)",
            {row, event, indexOf(side), loss, indexOf(practice)});
    }
}

std::optional<StoredReview> loadReview(Database& database, const std::string& id) {
    const qint64 row = rowOf(database, id);
    Cursor found = database.run(QString("SELECT text, %1 FROM reviews JOIN review_versions "
                                        "USING (game_id) WHERE game_id = ? AND version = ?")
                                    .arg(ReviewColumns),
                                {row, ReviewVersion});
    if (!found.next())
        return std::nullopt;
    StoredReview review{found.text(), reviewSumsIn(found)};
    Cursor rows = database.run(
        "SELECT event, color, loss, practice FROM mistakes WHERE game_id = ? ORDER BY event",
        {row});
    while (rows.next()) {
        review.mistakes.push_back({rows.integer(), rows.choice<Color>(), rows.value().toDouble(),
                                   rows.choice<Practice>()});
    }
    return review;
}

ByColor<ReviewSums> reviewSumsIn(Cursor& rows) {
    ByColor<ReviewSums> sides;
    for (ReviewSums& side : sides.values)
        side = {rows.number(), rows.value().toDouble(), rows.number(), rows.value().toDouble()};
    return sides;
}

std::vector<std::string> unreviewedGames(Database& database, int newest) {
    Cursor rows = database.run(
        "SELECT uid FROM (SELECT id, uid, place FROM games WHERE NOT deleted AND result <> 0 AND "
        "mode <> ? AND turns > 0 ORDER BY place DESC LIMIT ?) WHERE NOT EXISTS "
        "(SELECT 1 FROM review_versions WHERE game_id = id AND version = ?) ORDER BY place DESC",
        {indexOf(Mode::DiceOnly), newest, ReviewVersion});
    std::vector<std::string> ids;
    while (rows.next())
        ids.push_back(rows.utf8());
    return ids;
}

std::vector<MistakePlace> worstMistakes(Database& database, PlayerId player, Practice practice,
                                        int limit) {
    Cursor rows = database.run(
        "SELECT uid, event FROM mistakes JOIN seats USING (game_id, color) "
        "JOIN review_versions USING (game_id) JOIN games ON id = game_id WHERE player_id = ? AND "
        "practice = ? AND version = ? AND loss >= ? AND NOT deleted ORDER BY loss DESC, place, event LIMIT ?",
        {player, indexOf(practice), ReviewVersion, BadLoss, limit});
    std::vector<MistakePlace> places;
    while (rows.next())
        places.push_back({rows.utf8(), rows.integer()});
    return places;
}

void setPractice(Database& database, const MistakePlace& place, Practice practice) {
    database.run("UPDATE mistakes SET practice = ? WHERE game_id = ? AND event = ?",
                 {indexOf(practice), rowOf(database, place.gameId), place.event});
}

} // namespace hiki::history
