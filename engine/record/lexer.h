#pragma once

#include "engine/game/record.h"
#include "engine/record/text_stream.h"

namespace hiki {

/// An action as it was typed, without its annotations, a corrected position or an army.
struct RecordWord {
    std::string text;
    int line = 0;
    bool isPosition = false;
    bool isArmy = false;
    bool opensVolley = false;
    bool commaFollows = false;
    ClockReading clock;
};

struct RecordTag {
    Tag tag;
    int line = 0;
};

struct RecordFault {
    int line = 0;
    Message cause;
};

/// One game cut into its parts. Nothing has been held against the rules yet.
struct LexedGame {
    int line = 0;
    std::vector<RecordTag> tags;
    std::vector<RecordWord> words;
    std::optional<Result> result;
    int resultLine = 0;
    /// The first one. The rest of the game is then skipped.
    std::optional<RecordFault> fault;
    /// It has no tags and no result, and few of its words are actions.
    bool mayBeProse = false;
};

/// Skips any prose and reads one game; nothing at the end of the text.
std::optional<LexedGame> lexGame(TextStream& text);

} // namespace hiki
