#pragma once

// Passing over comments and prose, with a remark where they could have been meant as play.

#include "engine/record/lexer.h"

namespace hiki {

/// The list stops growing when it is too long to be read.
void addRemark(std::vector<RecordFault>& remarks, int line, Message cause);
Message whySkipped(std::string_view text);

bool isAtTag(TextStream& text);
/// Passes the rest of the line, and gives as much of it as a comment may hold.
std::string skipLine(TextStream& text, std::vector<RecordFault>& remarks);

struct BracedComment {
    /// It is cut a little past the longest that is kept.
    std::string text;
    /// Not if the text ends or a tag begins a line first.
    bool isClosed = false;
    /// The first line inside it that begins with moves; 0 for none.
    int lineOfMoves = 0;
};

BracedComment takeComment(TextStream& text);
Message whyOpenComment();

} // namespace hiki
