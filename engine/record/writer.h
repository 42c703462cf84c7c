#pragma once

#include "engine/game/record.h"
#include "engine/record/game_text.h"

namespace hiki {

/// One game as PGN in UTF-8. It ends in an empty line, so records can follow each other.
std::string writeRecord(const GameRecord& record);
std::string writeRecord(const GameHeader& header, const GameText& game);

/// The text by whose hash a game with no id is known. Such hashes are stored, so this is the record
/// as release 1 wrote it, with the tags as typed, and it must never change.
std::string identityOf(GameHeader typed, GameText game);

} // namespace hiki
