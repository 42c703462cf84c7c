#pragma once

#include "engine/game/record.h"
#include "engine/record/text_stream.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// A game that cannot be read, or a whole file that is not text or holds no game.
struct BadRecord {
    /// Both count from 1, and are 0 for the whole file.
    int line = 0;
    int game = 0;
    Message cause;

    /// One line with the file's name, the line, the game and the cause.
    Message describe(std::string_view fileName) const;
};

using ReadRecord = std::variant<GameRecord, BadRecord>;

/// Reads PGN as people type and save it, one game at a time and in bounded memory.
class RecordReader {
public:
    RecordReader(const Catalog& catalog, ByteSource source);
    /// The bytes must outlive the reader.
    RecordReader(const Catalog& catalog, std::string_view bytes);

    /// Nothing after the last game. A bad game does not stop those after it.
    std::optional<ReadRecord> next();

private:
    const Catalog& m_catalog;
    TextStream m_text;
    int m_games = 0;
    bool m_ended = false;
};

} // namespace hiki
