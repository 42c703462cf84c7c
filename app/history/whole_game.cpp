#include "app/history/whole_game.h"

#include "app/history/game_list.h"

namespace hiki::history {
namespace {

int takeInRange(Database& database, Cursor& rows, int least, int most) {
    const qint64 value = rows.number();
    if (value < least || value > most)
        database.fail(Fault::Damaged);
    return static_cast<int>(value);
}

StoredStrike strikeIn(Database& database, Cursor& rows, int events) {
    const auto take = std::bind_front(takeInRange, std::ref(database), std::ref(rows));
    StoredStrike stored{.event = take(0, events - 1)};
    CalledStrike& strike = stored.strike;
    strike.facts.side = Colors[take(0, 1)];
    strike.facts.striker = PieceTypes[take(0, indexOf(PieceType::King))];
    strike.facts.victim = PieceTypes[take(0, indexOf(PieceType::King))];
    strike.facts.distance = take(1, std::numeric_limits<int>::max());
    stored.need = {take(1, MostDice), take(1, DieFaces)};
    strike.roll.faces = unpackedFaces(take(0, packedFaces({DieFaces, DieFaces, DieFaces})));
    strike.roll.real = take(0, 1) != 0;
    strike.roll.outcome = take(0, 1) != 0 ? Outcome::Hit : Outcome::Miss;
    if (std::ranges::any_of(strike.roll.faces,
                            [](int face) { return face < 1 || face > DieFaces; }))
        database.fail(Fault::Damaged);
    return stored;
}

} // namespace

WholeGame wholeGameOf(const GameRecord& record) {
    const Game& game = record.game;
    WholeGame whole{{record.header, gameTextOf(game)}, turnsOf(record), placementOf(record)};
    for (qint64 index = 0; index < std::ssize(game.events()); ++index) {
        if (auto strike = game.strikeAt(index)) {
            const Need need = needOf(game.rules(), strike->facts);
            whole.strikes.push_back({index, std::move(*strike), need});
        }
    }
    return whole;
}

WholeGame wholeGameAt(Database& database, qint64 row) {
    WholeGame whole{storedGameAt(database, row)};
    const auto events = static_cast<int>(whole.text.events.size());
    Cursor game = database.run("SELECT turns, board FROM games WHERE id = ?", {row});
    game.next();
    whole.turns = takeInRange(database, game, 0, events);
    whole.placement = game.text();
    Cursor rows = database.run("SELECT event, color, striker, victim, distance, dice, need, faces, "
                               "real, hit FROM strikes WHERE game_id = ? ORDER BY event",
                               {row});
    while (rows.next())
        whole.strikes.push_back(strikeIn(database, rows, events));
    return whole;
}

int packedFaces(const std::vector<int>& faces) {
    int digits = 0;
    for (const int face : faces)
        digits = digits * 10 + face;
    return digits;
}

std::vector<int> unpackedFaces(int digits) {
    std::vector<int> faces;
    for (; digits > 0; digits /= 10)
        faces.insert(faces.begin(), digits % 10);
    return faces;
}

} // namespace hiki::history
