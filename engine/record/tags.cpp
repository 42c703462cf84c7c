#include "engine/record/tags.h"

#include "engine/record/dates.h"
#include "engine/record/limits.h"
#include "engine/record/typed_action.h"
#include "engine/support/text.h"

#include <bit>
#include <charconv>
#include <limits>
#include <span>

namespace hiki {
namespace {

using Names = std::span<const std::string_view>;
constexpr std::array<std::string_view, 4> Results{"*", "1-0", "0-1", "1/2-1/2"};
constexpr std::array<std::string_view, 3> Modes{"screen", "board", "dice"};
constexpr std::array<std::string_view, 5> Terminations{"", "resignation", "time forfeit",
                                                       "agreement", "quiet turns"};
constexpr std::array<std::string_view, 8> SingleTags{"white", "black", "result", "date",
                                                     "rules", "fen",   "gameid", "note"};
constexpr std::array<std::string_view, 9> Quotes{"\"", "“", "”", "„", "»", "«", "'", "‘", "’"};
constexpr std::string_view Gaps = " \t\u00A0";
constexpr std::string_view NameLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-äöåÄÖÅ";

template <typename Enum>
std::optional<Enum> lookUp(Names names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
}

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
    } else {
        value += text[0];
        length = 1;
    }
    text.remove_prefix(length);
}

/// A value ends at the quote before a "]", so that quotes which nobody escaped stay in it. Gives
/// the text after that "]".
std::optional<std::string_view> readValue(std::string_view text, bool anyQuote,
                                          std::string& value) {
    for (value.clear(); !text.empty(); takeLetter(text, value)) {
        const std::size_t quote = anyQuote || text[0] == '"' ? quoteAt(text) : 0;
        if (quote == 0)
            continue;
        if (const std::string_view rest = after(text.substr(quote), Gaps); rest.starts_with(']'))
            return rest.substr(1);
    }
    return std::nullopt;
}

template <typename Value>
bool assign(Value& field, const std::optional<Value>& value) {
    field = value.value_or(field);
    return value.has_value();
}

Result requireResult(std::string_view value) {
    const auto result = value.empty() || value == "?" ? Result::Unfinished : parseResult(value);
    if (!result)
        throw InputError(Message::tr("A result is 1-0, 0-1, 1/2-1/2 or *, not \"%1\".").arg(value));
    return *result;
}

/// Other programs use some of these names in their own way. Such a tag is kept as it is.
bool adoptIfUnderstood(GameHeader& header, const std::string& name, std::string_view value) {
    const auto count = parseCount(value, std::numeric_limits<int>::max());
    if (name == "time")
        return assign(header.time, parseTime(value));
    if (name == "mode")
        return assign(header.mode, lookUp<Mode>(Modes, asciiLower(value)));
    if (name == "termination")
        return assign(header.termination, lookUp<Termination>(Terminations, asciiLower(value)));
    if (name == "whitelevel" || name == "blacklevel")
        return assign(header.computerLevels[name[0] == 'w' ? Color::White : Color::Black], count);
    if (name == "rollstakenback")
        return assign(header.rollsTakenBack, count);
    return name == "hints" && assign(header.hints, count);
}

} // namespace

std::string_view formatResult(Result result) {
    return Results[indexOf(result)];
}

std::optional<Result> parseResult(std::string_view text) {
    if (!text.starts_with('*') && !text.starts_with('0') && !text.starts_with('1') &&
        !text.starts_with("½"))
        return std::nullopt;
    std::string plain = withPlainSigns(text);
    std::erase(plain, ' ');
    if (plain == "1/2" || plain == "0.5-0.5")
        return Result::Draw;
    return lookUp<Result>(Results, plain);
}

bool startsTag(std::string_view line) {
    const auto [name, rest] = cutName(line);
    return !name.empty() && (quoteAt(rest) > 0 || isSingleTag(name));
}

std::pair<Tag, std::size_t> parseTag(std::string_view line) {
    const auto [name, quoted] = cutName(line);
    Tag tag{std::string(name), {}};
    if (const std::size_t quote = quoteAt(quoted); quote > 0 && !name.empty()) {
        auto rest = readValue(quoted.substr(quote), quoted[0] != '"', tag.value);
        if (!rest)
            rest = readValue(quoted.substr(quote), true, tag.value);
        if (rest)
            return {std::move(tag), line.size() - rest->size()};
    }
    if (line.size() > LongestTag)
        throw InputError(Message::tr("A tag has at most %1 bytes.").arg(LongestTag));
    throw InputError(
        Message::tr("A tag is written like [White \"Aino\"], not like %1").arg(trimmed(line)));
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

void adoptTag(GameHeader& header, const Tag& tag) {
    const std::string name = asciiLower(tag.name);
    const std::string_view value = trimmed(tag.value);
    if (name == "white" || name == "black")
        header.names[name == "white" ? Color::White : Color::Black] = value == "?" ? "" : tag.value;
    else if (name == "result")
        header.result = requireResult(value);
    else if (name == "date")
        header.date = parseDate(value);
    else if (name == "gameid")
        header.id = value == "?" ? "" : value;
    else if (name == "note")
        header.note = tag.value;
    else if (!adoptIfUnderstood(header, name, value))
        header.tags.push_back(tag);
}

std::vector<Tag> tagsOf(const GameHeader& header) {
    // Only a leading run of the other tags goes in front, so that they keep their order.
    const auto others = std::ranges::find_if_not(
        header.tags, [](const Tag& tag) { return tag.name == "Event" || tag.name == "Site"; });
    std::vector<Tag> tags(header.tags.begin(), others);
    const auto add = [&tags](const char* name, std::string_view value) {
        if (!value.empty())
            tags.push_back({name, std::string(value)});
    };
    const auto addCount = [&add](const char* name, int count) {
        add(name, count > 0 ? std::to_string(count) : "");
    };
    add("Date", header.date);
    add("White", header.names[Color::White].empty() ? "?" : header.names[Color::White]);
    add("Black", header.names[Color::Black].empty() ? "?" : header.names[Color::Black]);
    add("Result", formatResult(header.result));
    add("Time", header.time);
    add("Termination", Terminations[indexOf(header.termination)]);
    add("Mode", header.mode == Mode::Screen ? "" : Modes[indexOf(header.mode)]);
    addCount("WhiteLevel", header.computerLevels[Color::White]);
    addCount("BlackLevel", header.computerLevels[Color::Black]);
    addCount("RollsTakenBack", header.rollsTakenBack);
    addCount("Hints", header.hints);
    add("Note", header.note);
    add("GameId", header.id);
    tags.insert(tags.end(), others, header.tags.end());
    return tags;
}

bool isSingleTag(std::string_view name) {
    return std::ranges::find(SingleTags, asciiLower(name)) != SingleTags.end();
}

} // namespace hiki
