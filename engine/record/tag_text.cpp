#include "engine/record/tag_text.h"

#include "engine/record/limits.h"
#include "engine/support/text.h"

#include <bit>
#include <charconv>

namespace hiki {
namespace {

constexpr std::array<std::string_view, 8> SingleTags{"white", "black", "result", "date",
                                                     "rules", "fen",   "gameid", "note"};
constexpr std::array<std::string_view, 9> Quotes{"\"", "“", "”", "„", "»", "«", "'", "‘", "’"};
constexpr std::string_view Gaps = " \t\u00A0";
/// What a chat puts in front of a line, or around a bold word.
constexpr std::string_view Ornaments = " \t*-•>";
constexpr std::string_view NameLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-äöåÄÖÅ";

struct PlainName {
    std::string_view typed;
    std::string_view tag;
};

constexpr auto PlainNames = std::to_array<PlainName>(
    {{"white", "White"},       {"black", "Black"},  {"rules", "Rules"},     {"result", "Result"},
     {"date", "Date"},         {"event", "Event"},  {"site", "Site"},       {"round", "Round"},
     {"fen", "FEN"},           {"valkea", "White"}, {"valkoinen", "White"}, {"valkeat", "White"},
     {"valkoiset", "White"},   {"musta", "Black"},  {"mustat", "Black"},    {"winner", "Winner"},
     {"voittaja", "Winner"},   {"pvm", "Date"},     {"päiväys", "Date"},    {"säännöt", "Rules"},
     {"lisäsäännöt", "Rules"}, {"tulos", "Result"}, {"päivä", "Date"},      {"päivämäärä", "Date"},
     {"tapahtuma", "Event"},   {"paikka", "Site"}});

std::string_view after(std::string_view text, std::string_view letters) {
    while (!text.empty()) {
        // Letter by letter, since UTF-8 gives different letters bytes in common.
        const auto length = std::max(1, std::countl_one(static_cast<unsigned char>(text[0])));
        if (letters.find(text.substr(0, length)) == std::string_view::npos ||
            length > std::ssize(text))
            break;
        text.remove_prefix(length);
    }
    return text;
}

std::size_t quoteAt(std::string_view text) {
    const auto* const found = std::ranges::find_if(
        Quotes, [text](std::string_view quote) { return text.starts_with(quote); });
    return found == Quotes.end() ? 0 : found->size();
}

/// A tag's name, and what follows it from the opening quote on.
std::pair<std::string_view, std::string_view> cutName(std::string_view line) {
    const std::string_view named = after(line.substr(1), Gaps);
    const std::string_view rest = after(named, NameLetters);
    return {named.substr(0, named.size() - rest.size()), after(rest, Gaps)};
}

/// The tag whose name `text` starts with, if any, and what follows the name.
std::pair<std::string_view, std::string_view> cutPlainName(std::string_view text) {
    const std::string_view rest = after(text, NameLetters);
    const auto* found = std::ranges::find(
        PlainNames, asciiLower(text.substr(0, text.size() - rest.size())), &PlainName::typed);
    return {found == PlainNames.end() ? "" : found->tag, after(rest, Gaps)};
}

/// Moves one letter, which may be escaped, from `text` to `value`.
void takeLetter(std::string_view& text, std::string& value) {
    unsigned code = 0;
    std::size_t length = 2;
    if (text.starts_with("\\\\") || text.starts_with("\\\"")) {
        value += text[1];
    } else if (text.starts_with("\\n")) {
        value += '\n';
    } else if (text.starts_with("\\x") && text.size() >= 4 &&
               std::from_chars(&text[2], text.data() + 4, code, 16).ptr == text.data() + 4 &&
               code < ' ') {
        value += static_cast<char>(code);
        length = 4;
    } else if (text.starts_with("\\u") && !escapedControlAt(text).empty()) {
        value += escapedControlAt(text);
        length = 6;
    } else {
        value += text[0];
        length = 1;
    }
    text.remove_prefix(length);
}

/// A value ends at the quote before a "]", so that quotes which nobody escaped stay in it. One that
/// began with a straight quote ends with another kind only if the next straight one does not end
/// it. Gives the text after the "]".
std::optional<std::string_view> readValue(std::string_view text, bool beganStraight,
                                          std::string& value) {
    std::optional<std::string_view> afterOther;
    std::size_t lengthAtOther = 0;
    for (; !text.empty(); takeLetter(text, value)) {
        const std::size_t quote = quoteAt(text);
        if (quote == 0)
            continue;
        const std::string_view rest = after(text.substr(quote), Gaps);
        const bool isStraight = text[0] == '"';
        if (rest.starts_with(']') && (isStraight || !beganStraight))
            return rest.substr(1);
        if (afterOther && isStraight)
            break;
        if (!afterOther && rest.starts_with(']')) {
            afterOther = rest.substr(1);
            lengthAtOther = value.size();
        }
    }
    value.resize(lengthAtOther);
    return afterOther;
}

} // namespace

bool startsTag(std::string_view line) {
    const auto [name, rest] = cutName(line);
    return !name.empty() && (quoteAt(rest) > 0 || isSingleTag(name));
}

std::pair<Tag, std::size_t> parseTag(std::string_view line) {
    const auto [name, quoted] = cutName(line);
    Tag tag{std::string(name), {}};
    const std::size_t quote = name.empty() ? 0 : quoteAt(quoted);
    const auto rest =
        quote > 0 ? readValue(quoted.substr(quote), quoted[0] == '"', tag.value) : std::nullopt;
    if (rest && name.size() + tag.value.size() <= LongestTag)
        return {std::move(tag), line.size() - rest->size()};
    if (line.size() > LongestTag)
        throw InputError(Message::tr("A tag has at most %1 bytes.").arg(LongestTag));
    throw InputError(whyNoTag(line));
}

Message whyNoTag(std::string_view line) {
    return Message::tr("A tag is written like [White \"Aino\"], not like %1").arg(trimmed(line));
}

std::string formatTag(const Tag& tag) {
    std::string text = '[' + tag.name + " \"";
    for (const unsigned char letter : tag.value) {
        if (letter == '\n')
            text += "\\n";
        else if (letter < ' ')
            text += {'\\', 'x', "01"[letter / 16], "0123456789abcdef"[letter % 16]};
        else if (letter == '\\' || letter == '"')
            text += {'\\', static_cast<char>(letter)};
        else
            text += static_cast<char>(letter);
    }
    return text + "\"]";
}

bool isBrokenTag(std::string_view line) {
    const bool opens = line.starts_with('[') || line.starts_with('(') || line.starts_with('{');
    const auto [tag, rest] = cutPlainName(after(line.substr(opens ? 1 : 0), Gaps));
    if (!tag.empty())
        return quoteAt(rest) > 0 || trimmed(rest).ends_with(']');
    return trimmed(line).ends_with("\"]") && quoteAt(after(after(line, NameLetters), Gaps)) > 0;
}

bool mentionsTag(std::string_view line) {
    line = after(line, Ornaments);
    const std::string_view name = after(line, "[");
    const std::string_view rest = after(name, NameLetters);
    const bool isLabel = rest.size() < name.size() && rest.starts_with(": ");
    const bool isBracketed =
        line.starts_with('[') && rest.starts_with(' ') && trimmed(line).ends_with(']');
    return isLabel || isBracketed || !cutPlainName(name).first.empty() ||
           line.find("\"]") != std::string_view::npos;
}

std::vector<Tag> plainTagsIn(std::string_view line) {
    std::vector<Tag> tags;
    line = after(line, Ornaments);
    while (!line.empty()) {
        const auto [tag, rest] = cutPlainName(line);
        if (!tag.empty() && (rest.starts_with(':') || rest.starts_with('='))) {
            tags.push_back({std::string(tag), {}});
            line = after(after(rest.substr(1), "*"), Gaps);
            continue;
        }
        if (tags.empty())
            break;
        const std::size_t length = std::min(line.find_first_of(" \t,;"), line.size() - 1) + 1;
        tags.back().value += line.substr(0, length);
        line.remove_prefix(length);
    }
    for (Tag& tag : tags) {
        tag.value.erase(tag.value.find_last_not_of(" \t,;|-\"") + 1);
        tag.value.erase(0, tag.value.find_first_not_of('"'));
    }
    return tags;
}

bool isSingleTag(std::string_view name) {
    return std::ranges::find(SingleTags, asciiLower(name)) != SingleTags.end();
}

} // namespace hiki
