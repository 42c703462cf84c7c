#include "engine/record/tokens.h"

#include "engine/notation/position_text.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/record/typed_action.h"
#include "engine/support/text.h"

#include <cctype>

namespace hiki {
namespace {

constexpr std::string_view WordEnds = "{}()[;,$";
constexpr std::string_view Numerals = "0123456789";
constexpr std::size_t LongestResult = 12;

std::string_view numeralsAt(std::string_view text) {
    return text.substr(0, text.find_first_not_of(Numerals));
}

/// Takes the next word off a line, past spaces, signs and comments. Empty at its end.
std::string_view takeWord(std::string_view& line, bool skipsComments) {
    while (!line.empty() && wordAt(line).empty()) {
        const std::size_t commentEnd =
            skipsComments && line[0] == '{' ? std::min(line.find('}'), line.size() - 1) : 0;
        line.remove_prefix(std::max(spaceAt(line), commentEnd + 1));
    }
    const std::string_view word = line.empty() ? line : tokenAt(line);
    line.remove_prefix(word.size());
    return word;
}

bool isDecided(std::string_view word) {
    while (word.ends_with('.') || word.ends_with('!') || word.ends_with(']'))
        word.remove_suffix(1);
    return parseResult(word).value_or(Result::Unfinished) != Result::Unfinished;
}

/// The length of what may stand between two dice: anything but a word, a comment or the game's end.
std::size_t diceGapAt(std::string_view text, bool mayOpenBracket) {
    constexpr std::size_t LongestGap = 8;
    for (const std::string_view gap : {" and ", " ja ", "*"}) {
        if (text.starts_with(gap))
            return gap.size();
    }
    const std::string_view start = text.substr(0, std::min(LongestGap, text.find("\n\n")));
    return std::ranges::find_if(start,
                                [mayOpenBracket](unsigned char sign) {
                                    return (sign < 0x80 && std::isalnum(sign) != 0) ||
                                           std::string_view("{}$*%)]").find(
                                               static_cast<char>(sign)) != std::string_view::npos ||
                                           (!mayOpenBracket && (sign == '(' || sign == '['));
                                }) -
           start.begin();
}

} // namespace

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

bool skipSpace(TextStream& text) {
    while (const std::size_t length = spaceAt(text.ahead(3)))
        text.skip(length);
    return !text.ahead(1).empty();
}

std::string_view wordAt(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size() && WordEnds.find(text[length]) == std::string_view::npos &&
           spaceAt(text.substr(length)) == 0)
        ++length;
    return text.substr(0, length);
}

std::string_view tokenAt(std::string_view text) {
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

std::optional<int> turnNumberAt(std::string_view text) {
    const std::string_view number = numeralsAt(text);
    const std::string_view rest = text.substr(number.size());
    return rest.starts_with('.') || rest.starts_with(')') || rest.starts_with(':') ||
                   rest.starts_with("…")
               ? parseCount(number, HighestCounter)
               : std::nullopt;
}

std::size_t bracketedResultAt(std::string_view text) {
    const std::size_t end = text.substr(0, 2 * LongestResult).find_first_of(")]");
    return end != std::string_view::npos && (text[0] == '(' || text[0] == '[') &&
                   parseResult(trimmed(text.substr(1, end - 1)))
               ? end + 1
               : 0;
}

TypedDice diceAt(std::string_view text, std::optional<int> bareNumberDue) {
    TypedDice dice;
    bool inBrackets = false;
    while (dice.faces.size() < MostDice) {
        const std::string_view rest = text.substr(dice.length);
        const std::string_view gap = rest.substr(0, diceGapAt(rest, dice.faces.empty()));
        const std::string_view word = rest.substr(gap.size());
        const std::string_view faces = numeralsAt(word);
        if (faces.empty() || faces.find_first_of("0789") != std::string_view::npos)
            break;
        inBrackets = inBrackets || gap.ends_with('(') || gap.ends_with('[');
        const bool isApart = gap.find_first_not_of(".:+-/&_|") != std::string_view::npos;
        if (isApart && !inBrackets &&
            (turnNumberAt(word) || parseResult(tokenAt(word)) ||
             parseCount(faces, HighestCounter) == bareNumberDue.value_or(0)))
            break;
        dice.faces += faces;
        dice.length += gap.size() + faces.size();
    }
    dice.length += inBrackets && text.find_first_of(")]", dice.length) == dice.length ? 1 : 0;
    return dice;
}

bool startsMoves(std::string_view line) {
    // After "1." any word may show it, so that a slip in the first move does not make it prose.
    const bool isNumbered = turnNumberAt(line) == 1;
    while (!line.empty()) {
        const std::string action = bareWord(takeWord(line, true));
        if (looksLikeAction(action))
            return true;
        if (!action.empty() && !isNumbered)
            break;
    }
    return false;
}

bool isAllPlay(std::string_view line, bool evenALoneMove) {
    // The last word of a longer line has been cut.
    if (line.size() >= LookAhead - 1)
        line = line.substr(0, line.rfind(' '));
    const bool hasMoreThanAMove = line.find_first_of("/;") != std::string_view::npos ||
                                  turnNumberAt(trimmed(line)).has_value();
    bool hasAction = false;
    while (!line.empty()) {
        const std::string_view word = takeWord(line, true);
        if (parseResult(word))
            return hasAction || trimmed(line).empty();
        const std::string action = bareWord(word);
        if (!action.empty() && action != "end" && !looksLikeAction(action))
            return false;
        hasAction = hasAction || !action.empty();
    }
    return hasAction && (hasMoreThanAMove || evenALoneMove);
}

bool mentionsResult(std::string_view line) {
    while (!line.empty()) {
        if (isDecided(takeWord(line, false)))
            return true;
    }
    return false;
}

bool mentionsPlay(std::string_view line) {
    if (mentionsTag(line) || mentionsResult(line))
        return true;
    while (!line.empty()) {
        if (looksLikeAction(bareWord(takeWord(line, false))))
            return true;
    }
    return false;
}

} // namespace hiki
