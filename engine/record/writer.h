#pragma once

#include "engine/game/record.h"
#include "engine/record/game_text.h"

namespace hiki {

/// One game as PGN in UTF-8. It ends in an empty line, so records can follow each other.
std::string writeRecord(const GameRecord& record);
std::string writeRecord(const GameHeader& header, const GameText& game);

} // namespace hiki
