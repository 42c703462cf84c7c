#pragma once

#include "engine/game/record.h"
#include "engine/record/lexer.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// A game that cannot be read, a whole file that is not text or holds no game, or a remark.
struct BadRecord {
    /// Both count from 1, and are 0 where it is about no one line or game.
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
    /// Is told of what was passed over, although it could have been meant as play.
    using Listener = std::function<void(const BadRecord& remark)>;

    RecordReader(const Catalog& catalog, TextSource source, Listener listener = {});
    /// The text must outlive the reader.
    RecordReader(const Catalog& catalog, std::string_view text, Listener listener = {});

    /// Nothing after the last game. A bad game does not stop those after it.
    std::optional<ReadRecord> next();
    /// Where the last game began.
    int line() const { return m_line; }
    /// The last good game's header before its tags were tidied.
    const GameHeader& typedHeader() const { return m_typedHeader; }

private:
    void tell(const std::vector<RecordFault>& remarks, int game) const;

    const Catalog& m_catalog;
    TextStream m_text;
    Listener m_listener;
    GameHeader m_typedHeader;
    int m_line = 0;
    int m_games = 0;
    bool m_ended = false;
};

} // namespace hiki
