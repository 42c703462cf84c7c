#pragma once

#include "engine/record/reader.h"
#include "tests/support/fixtures.h"

namespace hiki {

inline std::vector<Game> recordedGames() {
    const std::string text = test::readFile(test::dataPath("conformance/games.pgn")).toStdString();
    RecordReader reader(test::catalog(), text);
    std::vector<Game> games;
    while (const auto read = reader.next())
        games.push_back(std::get<GameRecord>(*read).game);
    return games;
}

} // namespace hiki
