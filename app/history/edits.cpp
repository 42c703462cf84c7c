#include "app/history/edits.h"

#include "app/history/game_saver.h"

namespace hiki::history {

namespace {

GameHeader change(Database& database, const std::string& id,
                  const std::function<void(WholeGame&)>& edit) {
    GameHeader before;
    database.write([&] {
        const WholeGame stored = wholeGameAt(database, rowOf(database, id));
        WholeGame game = stored;
        edit(game);
        enrolPlayers(database, game);
        revise(game, stored);
        putGame(database, game);
        if (game.players != stored.players)
            refreshPlayers(database);
        before = stored.header;
    });
    return before;
}

} // namespace

GameHeader editGame(Database& database, const GameHeader& edited) {
    return change(database, edited.id, [&](WholeGame& game) {
        if (game.text.kingFell && edited.result != game.header.result)
            throw InputError(
                Message::tr("A king fell in this game, so its result cannot be changed."));
        for (const Color side : Colors) {
            if (std::exchange(game.header.names[side], edited.names[side]) != edited.names[side])
                game.players[side].clear();
        }
        for (const Detail detail : {Detail::Date, Detail::Result, Detail::Rated, Detail::Evening})
            copyDetail(game, {edited}, detail);
    });
}

void setNote(Database& database, const std::string& id, const QString& note) {
    if (note.size() > LongestNote)
        throw InputError(Message::tr("A note has at most %1 characters.").arg(LongestNote));
    change(database, id, [&](WholeGame& game) { game.header.note = note.toStdString(); });
}

void addResult(Database& database, const GameRecord& record) {
    if (record.header.result == Result::Unfinished)
        throw InputError(Message::tr("Choose the result."));
    database.write([&] { putGame(database, wholeGameOf(record)); });
}

} // namespace hiki::history
