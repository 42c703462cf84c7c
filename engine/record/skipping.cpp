#include "engine/record/skipping.h"

#include "engine/record/limits.h"
#include "engine/record/tag_text.h"
#include "engine/record/tokens.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

constexpr std::size_t MostRemarks = 100;

} // namespace

void addRemark(std::vector<RecordFault>& remarks, int line, Message cause) {
    if (remarks.size() < MostRemarks)
        remarks.push_back({line, std::move(cause)});
}

Message whySkipped(std::string_view text) {
    return Message::tr("This was not read as turns, a result or a tag: %1").arg(trimmed(text));
}

bool isAtTag(TextStream& text) {
    return text.next() == '[' && startsTag(text.restOfLine(LookAhead));
}

std::string skipLine(TextStream& text, std::vector<RecordFault>& remarks) {
    std::string start(text.restOfLine(LookAhead));
    if (start.size() == LookAhead)
        start = text.restOfLine(LongestComments + 1);
    if (remarks.size() < MostRemarks && mentionsPlay(start))
        addRemark(remarks, text.line(), whySkipped(start));
    text.skipLine();
    return start;
}

BracedComment takeComment(TextStream& text) {
    BracedComment comment;
    for (text.skip(1); !text.ahead(1).empty();) {
        const char letter = text.next();
        text.skip(1);
        comment.isClosed = letter == '}';
        if (comment.isClosed || (letter == '\n' && isAtTag(text)))
            break;
        if (letter == '\n' && comment.lineOfMoves == 0 && startsMoves(text.restOfLine(LookAhead)))
            comment.lineOfMoves = text.line();
        if (comment.text.size() <= LongestComments + LookAhead)
            comment.text += letter == '\n' ? ' ' : letter;
    }
    return comment;
}

Message whyOpenComment() {
    return Message::tr("A comment is never closed with \"}\".");
}

} // namespace hiki
