#include "engine/record/lexer.h"

#include "engine/notation/position_text.h"
#include "engine/record/game_text.h"
#include "engine/record/limits.h"
#include "engine/record/tags.h"
#include "engine/record/typed_action.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

constexpr std::size_t Glance = 200;
constexpr char Escape = 0x1B;
constexpr std::string_view WordEnds = "{}()[;,$";

/// The length of the white space that `text` starts with, if any.
std::size_t spaceAt(std::string_view text) {
    if (text.empty() || (text[0] > ' ' && text[0] <= '~'))
        return 0;
    for (const std::string_view space : {" ", "\n", "\t", "\f", "\v", "\u00A0", "\u2009", "\u200B",
                                         "\u2028", "\u202F", "\u3000"}) {
        if (text.starts_with(space))
            return space.size();
    }
    return 0;
}

std::string_view wordAt(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && WordEnds.find(text[length]) == std::string_view::npos &&
           spaceAt(text.substr(length)) == 0)
        ++length;
    return text.substr(0, length);
}

/// The number of the turn that `text` starts with, as in "12.".
std::optional<int> turnNumberAt(std::string_view text) {
    const std::size_t dot = text.find('.');
    return dot == std::string_view::npos ? std::nullopt
                                         : parseCount(text.substr(0, dot), HighestCounter);
}

/// Whether a line is the first of a game that has no tags. After "1." any word may show that, so
/// that a slip in the first move does not turn the game into prose.
bool startsMoves(std::string_view line) {
    const bool isNumbered = turnNumberAt(line) == 1;
    while (!line.empty()) {
        const std::string_view word = wordAt(line);
        const std::string action = bareWord(word);
        if (looksLikeAction(action))
            return true;
        if (!action.empty() && !isNumbered)
            break;
        line.remove_prefix(word.size());
        if (line.starts_with('{'))
            line.remove_prefix(std::min(line.find('}'), line.size() - 1) + 1);
        else if (!line.empty())
            line.remove_prefix(std::max<std::size_t>(spaceAt(line), 1));
    }
    return false;
}

/// Where a tag begins that has a title or stray codes in front of it; 0 if there is none.
std::size_t lateTagIn(std::string_view line) {
    if (line.empty() || (!trimmed(line).ends_with("\"]") && line[0] != Escape))
        return 0;
    for (auto at = line.find('[', 1); at != std::string_view::npos; at = line.find('[', at + 1)) {
        if (startsTag(line.substr(at)))
            return at;
    }
    return 0;
}

class Lexer {
public:
    explicit Lexer(TextStream& text) : m_text(text) {}

    std::optional<LexedGame> run() {
        if (!skipProse())
            return std::nullopt;
        m_game.line = m_text.line();
        readTags();
        if (m_game.tags.empty() && turnNumberAt(m_text.ahead(Glance)) > 1)
            fail(m_game.line,
                 Message::tr("These turns follow a result, or their game has no start."));
        readMoves();
        return std::move(m_game);
    }

private:
    /// 0 stands for the end as well.
    char next() {
        const std::string_view text = m_text.ahead(1);
        return text.empty() ? '\0' : text[0];
    }

    /// Whether any text is left.
    bool skipSpace() {
        while (const std::size_t length = spaceAt(m_text.ahead(3)))
            m_text.skip(length);
        return !m_text.ahead(1).empty();
    }

    bool atTag() { return next() == '[' && startsTag(m_text.restOfLine(Glance)); }

    /// With no result and no tags between two games, an empty line and "1." part them.
    bool atNextGame() {
        if (m_depth == 0 && !m_game.words.empty() && m_text.line() > m_game.words.back().line + 1) {
            const std::string_view text = m_text.ahead(3);
            if (text.starts_with("1.") && text != "1..")
                return true;
        }
        return atTag();
    }

    void fail(int line, Message cause) {
        if (!m_game.fault)
            m_game.fault = {line, std::move(cause)};
    }

    bool skipProse() {
        while (skipSpace()) {
            if (atTag() || startsMoves(m_text.restOfLine(Glance)))
                return true;
            if (next() == '{')
                skipComment();
            else if (const std::size_t at = lateTagIn(m_text.restOfLine(Glance)))
                m_text.skip(at);
            else
                m_text.skipLine();
        }
        return false;
    }

    void readTags() {
        int lastLine = m_text.line();
        while (skipSpace()) {
            const int line = m_text.line();
            if (next() == ';' || next() == '%') {
                m_text.skipLine();
                continue;
            }
            if (next() != '[' || !readTag(line > lastLine + 1))
                return;
            lastLine = line;
        }
    }

    /// Not if the tag belongs to the next game, which a repeat after an empty line shows.
    bool readTag(bool afterGap) {
        const int line = m_text.line();
        try {
            auto [tag, length] = parseTag(m_text.restOfLine(LongestTag + 1));
            if (afterGap && std::ranges::any_of(m_game.tags, [&name = tag.name](const auto& seen) {
                    return seen.tag.name == name;
                }))
                return false;
            if (m_game.tags.size() == MostTags)
                throw InputError(Message::tr("A game has at most %1 tags.").arg(MostTags));
            m_text.skip(length);
            m_game.tags.push_back({std::move(tag), line});
        } catch (const InputError& error) {
            fail(line, error.cause());
            m_text.skipLine();
        }
        return true;
    }

    void readMoves() {
        while (!m_game.result && skipSpace() && !atNextGame()) {
            switch (next()) {
            case '{': readComment(); break;
            case ';':
            case '%': m_text.skipLine(); break;
            case '(': openVariation(); break;
            case ')': closeVariation(); break;
            case ',': readComma(); break;
            default: readWord();
            }
        }
        if (m_depth > 0)
            fail(m_variationLine, Message::tr("A variation is never closed with \")\"."));
    }

    /// Gives the start of the comment; nothing if the text ends or a tag begins a line first.
    std::optional<std::string> skipComment() {
        std::string comment;
        for (m_text.skip(1); !m_text.ahead(1).empty();) {
            const char letter = next();
            m_text.skip(1);
            if (letter == '}')
                return comment;
            if (letter == '\n' && atTag())
                break;
            if (comment.size() < 2 * LongestPositionText)
                comment += letter;
        }
        return std::nullopt;
    }

    void readComment() {
        const int line = m_text.line();
        const auto comment = skipComment();
        if (!comment) {
            fail(line, Message::tr("A comment is never closed with \"}\"."));
        } else if (const auto position = correctionIn(*comment); position && m_depth == 0) {
            add({.text = std::string(*position), .line = line, .isPosition = true});
        }
    }

    void openVariation() {
        if (m_depth++ == 0)
            m_variationLine = m_text.line();
        if (m_depth == DeepestVariation + 1) {
            fail(m_text.line(),
                 Message::tr("Variations nest at most %1 deep.").arg(DeepestVariation));
        }
        m_text.skip(1);
    }

    void closeVariation() {
        if (m_depth > 0)
            --m_depth;
        else
            fail(m_text.line(), Message::tr("This \")\" closes no variation."));
        m_text.skip(1);
    }

    void readComma() {
        if (m_depth == 0 && !m_game.words.empty())
            m_game.words.back().commaFollows = true;
        m_text.skip(1);
    }

    void readWord() {
        const int line = m_text.line();
        const std::string_view text = m_text.ahead(LongestToken + 1);
        const std::string_view typed = text.substr(0, 1 + wordAt(text.substr(1)).size());
        if (typed.size() > LongestToken) {
            fail(line, Message::tr("A token has at most %1 characters.").arg(LongestToken));
        } else if (m_depth == 0) {
            m_game.result = parseResult(typed);
            m_game.resultLine = line;
            if (!m_game.result && !m_game.fault)
                add({.text = bareWord(typed), .line = line});
        }
        m_text.skip(typed.size());
    }

    void add(RecordWord word) {
        if (m_game.fault || (word.text.empty() && !word.isPosition))
            return;
        if (m_game.words.size() == MostRecordActions)
            fail(word.line, Message::tr("A game has at most %1 actions.").arg(MostRecordActions));
        else
            m_game.words.push_back(std::move(word));
    }

    TextStream& m_text;
    LexedGame m_game;
    std::size_t m_depth = 0;
    int m_variationLine = 0;
};

} // namespace

std::optional<LexedGame> lexGame(TextStream& text) {
    return Lexer(text).run();
}

} // namespace hiki
