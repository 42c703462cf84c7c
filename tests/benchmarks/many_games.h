#pragma once

#include "app/history/games.h"
#include "app/history/text_file.h"
#include "app/history/transfer.h"
#include "engine/record/writer.h"
#include "tests/support/fixtures.h"

#include <QDate>

#include <random>

namespace hiki::test {

/// The conformance games over and over, with other ids, names and dates.
inline TextSource manyGames(int count) {
    using namespace history;
    constexpr int Players = 8;
    std::vector<StoredGame> pool;
    TextFile file(dataPath("conformance/games.pgn"));
    RecordReader reader(catalog(), file.source());
    while (const auto read = reader.next()) {
        const auto& record = std::get<GameRecord>(*read);
        pool.push_back({record.header, gameTextOf(record.game)});
    }
    return [pool, count, made = 0, random = std::mt19937(1)]() mutable -> std::string {
        if (made == count)
            return {};
        StoredGame& game = pool[made % pool.size()];
        game.header.id = std::to_string(random()) + '-' + std::to_string(made);
        game.header.date =
            QDate(2000, 1, 1).addDays(made++ / 10).toString("yyyy.MM.dd").toStdString();
        // The device's owner plays in every game.
        game.header.names = {{"Owner", "Friend " + std::to_string(random() % (Players - 1))}};
        std::ranges::shuffle(game.header.names.values, random);
        return writeRecord(game.header, game.text);
    };
}

} // namespace hiki::test
