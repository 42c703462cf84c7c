#include "app/history/edits.h"

#include "app/history/game_saver.h"
#include "engine/game/evening.h"

namespace hiki::history {

GameHeader editGame(Database& database, const GameHeader& edited) {
    GameHeader before;
    database.write([&] {
        WholeGame game = wholeGameAt(database, rowOf(database, edited.id));
        before = game.header;
        if (game.text.kingFell && edited.result != before.result)
            throw InputError(
                Message::tr("A king fell in this game, so its result cannot be changed."));
        game.header.names = edited.names;
        game.header.date = edited.date;
        game.header.result = edited.result;
        game.header.termination = edited.termination;
        game.header.setRated(edited.isRated());
        for (const std::string_view name : Evening::Tags)
            game.header.setTag(std::string(name), edited.tag(name));
        putGame(database, game);
    });
    return before;
}

void addResult(Database& database, const GameRecord& record) {
    if (record.header.result == Result::Unfinished)
        throw InputError(Message::tr("Choose the result."));
    database.write([&] { putGame(database, wholeGameOf(record)); });
}

} // namespace hiki::history
