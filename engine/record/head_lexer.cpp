#include "engine/record/head_lexer.h"

#include "engine/record/dates.h"
#include "engine/record/limits.h"
#include "engine/record/skipping.h"
#include "engine/record/tag_text.h"
#include "engine/record/tokens.h"
#include "engine/support/text.h"

#include <utility>

namespace hiki {
namespace {

constexpr char Escape = 0x1B;

/// Where a game begins that has a title or stray codes in front of it; 0 if none does.
std::size_t lateStartIn(std::string_view line) {
    if (trimmed(line).ends_with("\"]") || line.starts_with(Escape)) {
        for (auto at = line.find('[', 1); at != std::string_view::npos;
             at = line.find('[', at + 1)) {
            if (startsTag(line.substr(at)))
                return at;
        }
    }
    for (auto at = line.find(" 1"); at != std::string_view::npos; at = line.find(" 1", at + 1)) {
        const std::string_view rest = line.substr(at + 1);
        if (turnNumberAt(rest) == 1 &&
            isAllPlay(line.size() < LookAhead ? rest : rest.substr(0, rest.rfind(' '))))
            return at + 1;
    }
    return 0;
}

/// The head of a letter has a date too, in a form of its own.
bool isUnderstood(const Tag& plain) {
    try {
        return plain.name != "Date" || !parseDate(plain.value).empty();
    } catch (const InputError&) {
        return false;
    }
}

class HeadLexer {
public:
    HeadLexer(TextStream& text, std::vector<RecordFault>& skipped)
        : m_text(text), m_skipped(skipped) {}

    std::optional<LexedGame> run() {
        const bool found = skipProse();
        if (!found || m_text.next() == '[') {
            if (hasPlainResult())
                return withoutTurns();
            dropPlainTags();
        }
        if (!found)
            return std::nullopt;
        m_game.line = m_game.tags.empty() ? m_text.line() : m_game.tags.front().line;
        if (!m_game.fault)
            readTags();
        return std::move(m_game);
    }

private:
    bool skipProse() {
        while (!m_game.fault && skipSpace(m_text)) {
            const std::string line(m_text.restOfLine(LookAhead));
            if (isAtTag(m_text) || isBrokenTag(line) || (line[0] != ';' && startsMoves(line)))
                return true;
            if (line[0] == '{')
                skipComment();
            else if (const std::size_t at = line[0] == ';' ? 0 : lateStartIn(line))
                skipTitle(at);
            else if (std::vector<Tag> tags = plainTagsIn(line); tags.empty())
                skipLine(m_text, m_skipped);
            else if (has(tags.front().name) && hasPlainResult())
                return false;
            else
                takePlainTags(std::move(tags), true);
        }
        return m_game.fault.has_value();
    }

    /// Two players and how it ended are a game, even with no turns.
    bool hasPlainResult() const {
        return has("White") && has("Black") && (has("Result") || has("Winner"));
    }

    LexedGame withoutTurns() {
        m_game.line = m_game.tags.front().line;
        m_game.hasTurns = false;
        return std::move(m_game);
    }

    void skipTitle(std::size_t length) {
        if (const std::string_view title = m_text.ahead(length);
            mentionsPlay(title) || !plainTagsIn(title).empty())
            addRemark(m_skipped, m_text.line(), whySkipped(title));
        m_text.skip(length);
    }

    void skipComment() {
        const int line = m_text.line();
        const BracedComment comment = takeComment(m_text);
        if (!comment.isClosed && comment.lineOfMoves > 0)
            m_game.fail(line, whyOpenComment());
        else if (mentionsPlay(comment.text))
            addRemark(m_skipped, line, whySkipped(comment.text));
    }

    /// Among prose, a name that comes again shows that the tags before it had no game.
    void takePlainTags(std::vector<Tag> tags, bool inProse) {
        for (Tag& tag : tags) {
            if (inProse && has(tag.name))
                dropPlainTags();
            if (isUnderstood(tag))
                add(std::move(tag));
            else
                addRemark(m_skipped, m_text.line(), whySkipped(tag.name + ": " + tag.value));
        }
        m_text.skipLine();
    }

    void dropPlainTags() {
        for (const RecordTag& plain : std::exchange(m_game.tags, {}))
            addRemark(m_skipped, plain.line, whySkipped(plain.tag.name + ": " + plain.tag.value));
    }

    bool has(const std::string& name) const {
        return std::ranges::any_of(m_game.tags,
                                   [&](const RecordTag& seen) { return seen.tag.name == name; });
    }

    void add(Tag tag) {
        if (m_game.tags.size() == MostTags + MostOwnTags)
            m_game.fail(m_text.line(), Message::tr("A game has at most %1 tags.").arg(MostTags));
        else
            m_game.tags.push_back({std::move(tag), m_text.line()});
    }

    void readTags() {
        int lastLine = m_text.line();
        while (skipSpace(m_text)) {
            const int line = m_text.line();
            if (m_text.next() == ';' || m_text.next() == '%') {
                skipLine(m_text, m_game.remarks);
                continue;
            }
            if (!readTagLine(line > lastLine + 1))
                return;
            lastLine = line;
        }
    }

    /// Not if the turns begin here, or the next game, which a repeat after an empty line shows.
    bool readTagLine(bool afterGap) {
        const std::string line(m_text.restOfLine(LookAhead));
        if (line[0] == '[')
            return bracketedResultAt(line) == 0 && readTag(afterGap);
        if (std::vector<Tag> tags = plainTagsIn(line); !tags.empty()) {
            if (afterGap && has(tags.front().name))
                return false;
            takePlainTags(std::move(tags), false);
            return true;
        }
        return (isBrokenTag(line) || (!afterGap && standsAmongTags(line))) && refuseLine();
    }

    bool standsAmongTags(std::string_view line) {
        const std::string_view below = m_text.ahead(line.size() + LookAhead).substr(line.size());
        return !m_game.tags.empty() && below.starts_with("\n[") && startsTag(below.substr(1)) &&
               !turnNumberAt(line) && !startsMoves(line) && !mentionsResult(line) &&
               !line.starts_with('*') && !line.starts_with('{');
    }

    bool refuseLine() {
        m_game.fail(m_text.line(), whyNoTag(m_text.restOfLine(LookAhead)));
        m_text.skipLine();
        return true;
    }

    bool readTag(bool afterGap) {
        if (afterGap && nextTagsContradict())
            return false;
        try {
            auto [tag, length] = parseTag(m_text.restOfLine(LongestWrittenTag));
            if (afterGap && has(tag.name))
                return false;
            add(std::move(tag));
            m_text.skip(length);
        } catch (const InputError& error) {
            m_game.fail(m_text.line(), error.cause());
            m_text.skipLine();
        }
        return true;
    }

    /// Whether the tags up to the next empty line name another player, say, than this game has.
    bool nextTagsContradict() {
        const std::string_view text = m_text.ahead(5 * LookAhead);
        for (const std::string_view line : split(text.substr(0, text.find("\n\n")), "\n")) {
            if (!line.starts_with('[') || !line.ends_with("\"]") || !startsTag(line))
                return false;
            try {
                const Tag next = parseTag(line).first;
                const auto differs = [&next](const RecordTag& seen) {
                    return seen.tag.name == next.name && seen.tag.value != next.value;
                };
                if (isSingleTag(next.name) && std::ranges::any_of(m_game.tags, differs))
                    return true;
            } catch (const InputError&) {
                return false;
            }
        }
        return false;
    }

    TextStream& m_text;
    std::vector<RecordFault>& m_skipped;
    LexedGame m_game;
};

} // namespace

std::optional<LexedGame> lexHead(TextStream& text, std::vector<RecordFault>& skipped) {
    return HeadLexer(text, skipped).run();
}

} // namespace hiki
