#pragma once

#include "engine/game/record.h"
#include "engine/record/text_stream.h"

namespace hiki {

/// An action as it was typed, without its annotations, a corrected position or an army.
struct RecordWord {
    std::string text;
    int line = 0;
    /// Of the turn, where one stands in front of it.
    std::optional<int> number;
    bool isPosition = false;
    bool isArmy = false;
    bool opensVolley = false;
    bool commaFollows = false;
    /// Or a cross.
    bool dashFollows = false;
    ClockReading clock;
    /// What is said after it.
    std::string comment;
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
    std::string openingComment;
    std::vector<RecordWord> words;
    /// False if what follows its tags is no part of it.
    bool hasTurns = true;
    bool saysMate = false;
    std::optional<Result> result;
    int resultLine = 0;
    /// The first one. The rest of the game is then skipped.
    std::optional<RecordFault> fault;
    /// What was passed over in the game, although it could have been meant as play.
    std::vector<RecordFault> remarks;
    /// It has no tags and no result, and few of its words are actions.
    bool mayBeProse = false;

    void fail(int where, Message cause) {
        if (!fault)
            fault = {where, std::move(cause)};
    }
};

/// Skips any prose and reads one game; nothing at the end of the text. Prose that could have been
/// meant as play is added to `skipped`.
std::optional<LexedGame> lexGame(TextStream& text, std::vector<RecordFault>& skipped);

} // namespace hiki
