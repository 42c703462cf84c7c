#include "engine/record/lexer.h"

#include "engine/notation/position_text.h"
#include "engine/record/clock_text.h"
#include "engine/record/game_text.h"
#include "engine/record/head_lexer.h"
#include "engine/record/limits.h"
#include "engine/record/skipping.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/record/tokens.h"
#include "engine/record/typed_action.h"
#include "engine/support/text.h"

#include <utility>

namespace hiki {
namespace {

bool areMostlyActions(const std::vector<RecordWord>& words) {
    const auto actions = std::ranges::count_if(words, looksLikeAction, &RecordWord::text);
    return actions >= 2 && 2 * actions > std::ssize(words);
}

/// Reads a game's turns and its result.
class MoveLexer {
public:
    MoveLexer(TextStream& text, LexedGame& game) : m_text(text), m_game(game) {}

    void run() {
        if (m_game.tags.empty() && turnNumberAt(m_text.ahead(LookAhead)) > 1)
            m_game.fail(m_game.line,
                        Message::tr("These turns follow a result, or their game has no start."));
        while (!m_game.result && skipSpace(m_text) && !atNextGame())
            readPart();
        if (m_depth > 0)
            m_game.fail(m_variationLine, Message::tr("A variation is never closed with \")\"."));
        if (const std::string_view rest = m_text.restOfLine(LookAhead);
            m_game.result && trimmed(rest).starts_with('{') &&
            rest.find('}') != std::string_view::npos) {
            skipSpace(m_text);
            readComment();
        }
        if (m_lineOfResultInComment > 0 && !statesResult())
            addRemark(m_game.remarks, m_lineOfResultInComment,
                      Message::tr("A result in a comment does not end the game."));
        m_game.mayBeProse =
            m_game.tags.empty() && !m_game.result && !areMostlyActions(m_game.words);
    }

private:
    /// With no result and no tags between two games, "1." parts them: after an empty line, or on a
    /// new line once a bare game has had both its first moves.
    bool atNextGame() {
        const std::vector<RecordWord>& words = m_game.words;
        if (isAtTag(m_text))
            return true;
        if (m_depth > 0 || m_text.line() == (words.empty() ? 0 : words.back().line))
            return false;
        const std::string_view line = m_text.restOfLine(LookAhead);
        const int gap = m_game.tags.empty() && words.size() >= 2 && !m_numbersMayRepeat ? 0 : 1;
        if (!words.empty() && m_text.line() > words.back().line + gap && turnNumberAt(line) == 1 &&
            !withPlainSigns(line.substr(0, 4)).starts_with("1.."))
            return true;
        const std::vector<Tag> tags = plainTagsIn(line);
        return !tags.empty() && tags.front().name != "Result" && tags.front().name != "Winner";
    }

    bool statesResult() const {
        return m_game.result.value_or(Result::Unfinished) != Result::Unfinished ||
               std::ranges::any_of(m_game.tags, [](const RecordTag& entry) {
                   return asciiLower(entry.tag.name) == "result";
               });
    }

    void readPart() {
        if (m_depth == 0 && readFramedResult())
            return;
        switch (m_text.next()) {
        case '{': readComment(); break;
        case ';': readSemicolon(); break;
        case '%': skipLine(m_text, m_game.remarks); break;
        case '(': openVariation(); break;
        case ')': closeVariation(); break;
        case ',': readComma(); break;
        default: readWord();
        }
    }

    /// "(1-0)" or "Result: 1-0".
    bool readFramedResult() {
        if (std::string_view("([RrTt").find(m_text.next()) == std::string_view::npos)
            return false;
        const std::string_view line = m_text.restOfLine(LookAhead);
        std::size_t length = bracketedResultAt(line);
        if (length > 0) {
            m_game.result = parseResult(trimmed(line.substr(1, length - 2)));
        } else if (const auto tags = plainTagsIn(line);
                   tags.size() == 1 && tags[0].name == "Result") {
            m_game.result = parseResult(tags[0].value);
            length = m_game.result ? line.size() : 0;
        }
        m_game.resultLine = m_text.line();
        m_text.skip(length);
        return length > 0;
    }

    /// It opens a comment in PGN, but people also put it between turns.
    void readSemicolon() {
        m_text.skip(1);
        if (m_depth > 0)
            m_text.skipLine();
        else if (isAllPlay(m_text.restOfLine(LookAhead), m_semicolonsPartTurns))
            m_semicolonsPartTurns = true;
        else
            keepComment(skipLine(m_text, m_game.remarks), m_text.line());
    }

    void readComment() {
        const int line = m_text.line();
        const BracedComment comment = takeComment(m_text);
        if (!comment.isClosed)
            m_game.fail(line, whyOpenComment());
        if (!comment.isClosed || m_depth > 0)
            return;
        if (const auto position = m_game.result ? std::nullopt : correctionIn(comment.text))
            add({.text = std::string(*position), .line = line, .isPosition = true});
        else if (const auto army = m_game.result ? std::nullopt : recountIn(comment.text))
            add({.text = std::string(*army), .line = line, .isArmy = true});
        else if (opensVolley(comment.text))
            m_volleyOpens = true;
        if (const ClockReading clock = clockIn(comment.text); clock && !m_game.words.empty())
            m_game.words.back().clock = clock;
        keepComment(comment.text, line);
    }

    void keepComment(std::string_view typed, int line) {
        const std::string words = wordsIn(typed);
        if (words.empty())
            return;
        if (mentionsResult(words))
            m_lineOfResultInComment = line;
        if (m_commentBytes + words.size() > LongestComments) {
            addRemark(
                m_game.remarks, line,
                Message::tr("This comment is left out: a game keeps at most %1 bytes of them.")
                    .arg(LongestComments));
            return;
        }
        m_commentBytes += words.size() + 1;
        std::string& comment =
            m_game.words.empty() ? m_game.openingComment : m_game.words.back().comment;
        comment.append(comment.empty() ? "" : " ").append(words);
    }

    void openVariation() {
        if (m_depth++ == 0) {
            m_variationLine = m_text.line();
            const std::string_view text = m_text.restOfLine(LookAhead);
            addRemark(m_game.remarks, m_variationLine,
                      Message::tr("A variation is left out: %1")
                          .arg(text.substr(0, std::min(text.find(')'), text.size()) + 1)));
        }
        if (m_depth == DeepestVariation + 1)
            m_game.fail(m_text.line(),
                        Message::tr("Variations nest at most %1 deep.").arg(DeepestVariation));
        m_text.skip(1);
    }

    void closeVariation() {
        if (m_depth > 0)
            --m_depth;
        else
            m_game.fail(m_text.line(), Message::tr("This \")\" closes no variation."));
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
        std::size_t length = tokenAt(text).size();
        if (length > LongestToken) {
            m_game.fail(line, Message::tr("A token has at most %1 characters.").arg(LongestToken));
        } else if (m_depth == 0) {
            m_game.result = parseResult(text.substr(0, length));
            m_game.resultLine = line;
            if (!m_game.result)
                length = readAction(text, length);
        }
        m_text.skip(length);
    }

    /// Reads the token of that length with its number and its dice, and gives the length of all.
    std::size_t readAction(std::string_view text, std::size_t length) {
        std::string typed(text.substr(0, length));
        const auto bareNumber = parseCount(typed, HighestCounter);
        if (const auto number = turnNumberAt(text) ? turnNumberAt(text) : bareNumber) {
            m_number = number;
            m_bareNumberDue = turnNumberAt(text) ? std::nullopt : std::optional(*number + 1);
            if (number == 0)
                m_game.fail(m_text.line(), whySkipped(text.substr(0, text.find('\n'))));
            if (bareWord(typed).empty())
                return length + (text.substr(length).starts_with(')') ? 1 : 0);
        }
        if (const std::size_t slash = typed.find('/'); slash != std::string::npos) {
            const TypedDice dice = diceAt(text.substr(slash + 1), m_bareNumberDue);
            const std::size_t end = slash + 1 + dice.length;
            length = end + wordAt(text.substr(end)).size();
            typed.replace(slash + 1, typed.size(), dice.faces)
                .append(text.substr(end, length - end));
        }
        m_game.saysMate =
            m_game.saysMate || typed.find('#') != std::string::npos || typed.ends_with("++");
        const std::string plain = withPlainSigns(typed);
        if (!m_game.words.empty() && (plain.starts_with('-') || plain.starts_with('x')))
            m_game.words.back().dashFollows = true;
        if (typed.starts_with('/') && typed.size() > 1 && !m_game.words.empty() &&
            m_game.words.back().text.size() < LongestToken)
            m_game.words.back().text += bareWord(typed);
        else
            add({.text = bareWord(typed),
                 .line = m_text.line(),
                 .dashFollows = plain.ends_with('-') || plain.ends_with('x')});
        return length;
    }

    void add(RecordWord word) {
        if (m_game.fault || (word.text.empty() && !word.isPosition && !word.isArmy))
            return;
        word.number = std::exchange(m_number, {});
        word.opensVolley = std::exchange(m_volleyOpens, false);
        m_numbersMayRepeat = m_numbersMayRepeat || word.isPosition;
        if (m_game.words.size() == MostRecordActions)
            m_game.fail(word.line,
                        Message::tr("A game has at most %1 actions.").arg(MostRecordActions));
        else
            m_game.words.push_back(std::move(word));
    }

    TextStream& m_text;
    LexedGame& m_game;
    std::size_t m_depth = 0;
    std::size_t m_commentBytes = 0;
    int m_variationLine = 0;
    int m_lineOfResultInComment = 0;
    /// It waits for its word.
    std::optional<int> m_number;
    std::optional<int> m_bareNumberDue;
    /// A correction can take the game back to its first turn.
    bool m_numbersMayRepeat = false;
    bool m_semicolonsPartTurns = false;
    bool m_volleyOpens = false;
};

} // namespace

std::optional<LexedGame> lexGame(TextStream& text, std::vector<RecordFault>& skipped) {
    std::optional<LexedGame> game = lexHead(text, skipped);
    if (game && game->hasTurns)
        MoveLexer(text, *game).run();
    return game;
}

} // namespace hiki
