#include "engine/record/lexer.h"

#include "engine/notation/position_text.h"
#include "engine/record/clock_text.h"
#include "engine/record/game_text.h"
#include "engine/record/limits.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/record/typed_action.h"
#include "engine/support/text.h"

#include <utility>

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

bool areMostlyActions(const std::vector<RecordWord>& words) {
    const auto actions = std::ranges::count_if(words, looksLikeAction, &RecordWord::text);
    return actions >= 2 && 2 * actions > std::ssize(words);
}

/// The word that `text` starts with. A result is one word even as "1 - 0", and has no full stop.
std::string_view tokenAt(std::string_view text) {
    constexpr std::size_t LongestResult = 12;
    if (text.starts_with('0') || text.starts_with('1')) {
        const std::size_t last = text.substr(0, LongestResult).find_first_of("01", 1);
        if (last != std::string_view::npos && parseResult(text.substr(0, last + 1))) {
            if (const std::string_view rest = wordAt(text.substr(last + 1));
                rest.empty() || rest == ".")
                return text.substr(0, last + 1);
        }
    }
    return text.substr(0, 1 + wordAt(text.substr(1)).size());
}

class Lexer {
public:
    explicit Lexer(TextStream& text) : m_text(text) {}

    std::optional<LexedGame> run() {
        if (!skipProse())
            return std::nullopt;
        m_game.line = m_text.line();
        if (m_game.fault)
            return std::move(m_game);
        readTags();
        if (m_game.tags.empty() && turnNumberAt(m_text.ahead(Glance)) > 1)
            fail(m_game.line,
                 Message::tr("These turns follow a result, or their game has no start."));
        readMoves();
        m_game.mayBeProse =
            m_game.tags.empty() && !m_game.result && !areMostlyActions(m_game.words);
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

    /// With no result and no tags between two games, "1." parts them: after an empty line, or on a
    /// new line once a bare game has had both its first moves.
    bool atNextGame() {
        const std::vector<RecordWord>& words = m_game.words;
        const int gap = m_game.tags.empty() && words.size() >= 2 && !m_numbersMayRepeat ? 0 : 1;
        if (m_depth == 0 && !words.empty() && m_text.line() > words.back().line + gap) {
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
            if (next() == '{') {
                const int line = m_text.line();
                if (!skipComment() && m_commentHoldsMoves) {
                    failForOpenComment(line);
                    return true;
                }
            } else if (const std::size_t at = lateTagIn(m_text.restOfLine(Glance))) {
                m_text.skip(at);
            } else {
                m_text.skipLine();
            }
        }
        return false;
    }

    void failForOpenComment(int line) {
        fail(line, Message::tr("A comment is never closed with \"}\"."));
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
        if (afterGap && nextTagsContradict())
            return false;
        const int line = m_text.line();
        try {
            auto [tag, length] = parseTag(m_text.restOfLine(LongestWrittenTag));
            if (afterGap && std::ranges::any_of(m_game.tags, [&name = tag.name](const auto& seen) {
                    return seen.tag.name == name;
                }))
                return false;
            if (m_game.tags.size() == MostTags + MostOwnTags)
                throw InputError(Message::tr("A game has at most %1 tags.").arg(MostTags));
            m_text.skip(length);
            m_game.tags.push_back({std::move(tag), line});
        } catch (const InputError& error) {
            fail(line, error.cause());
            m_text.skipLine();
        }
        return true;
    }

    /// Whether the tags up to the next empty line name another player, say, than this game has.
    bool nextTagsContradict() {
        const std::string_view text = m_text.ahead(10 * Glance);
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
        m_commentHoldsMoves = false;
        for (m_text.skip(1); !m_text.ahead(1).empty();) {
            const char letter = next();
            m_text.skip(1);
            if (letter == '}')
                return comment;
            if (letter == '\n' && atTag())
                break;
            if (letter == '\n' && startsMoves(m_text.restOfLine(Glance)))
                m_commentHoldsMoves = true;
            if (comment.size() < 2 * LongestPositionText)
                comment += letter;
        }
        return std::nullopt;
    }

    void readComment() {
        const int line = m_text.line();
        const auto comment = skipComment();
        if (!comment) {
            failForOpenComment(line);
        } else if (const auto position = correctionIn(*comment); position && m_depth == 0) {
            add({.text = std::string(*position), .line = line, .isPosition = true});
        } else if (const auto army = recountIn(*comment); army && m_depth == 0) {
            add({.text = std::string(*army), .line = line, .isArmy = true});
        } else if (m_depth == 0 && opensVolley(*comment)) {
            m_volleyOpens = true;
        }
        if (const ClockReading clock = clockIn(comment.value_or(""));
            clock && m_depth == 0 && !m_game.words.empty())
            m_game.words.back().clock = clock;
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
        const std::string_view typed = tokenAt(text);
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
        if (m_game.fault || (word.text.empty() && !word.isPosition && !word.isArmy))
            return;
        word.opensVolley = std::exchange(m_volleyOpens, false);
        m_numbersMayRepeat = m_numbersMayRepeat || word.isPosition;
        if (m_game.words.size() == MostRecordActions)
            fail(word.line, Message::tr("A game has at most %1 actions.").arg(MostRecordActions));
        else
            m_game.words.push_back(std::move(word));
    }

    TextStream& m_text;
    LexedGame m_game;
    std::size_t m_depth = 0;
    int m_variationLine = 0;
    /// A correction can take the game back to its first turn.
    bool m_numbersMayRepeat = false;
    bool m_commentHoldsMoves = false;
    bool m_volleyOpens = false;
};

} // namespace

std::optional<LexedGame> lexGame(TextStream& text) {
    return Lexer(text).run();
}

} // namespace hiki
