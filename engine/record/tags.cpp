#include "engine/record/tags.h"

#include "engine/record/dates.h"
#include "engine/support/text.h"

#include <limits>
#include <span>

namespace hiki {
namespace {

using Names = std::span<const std::string_view>;
constexpr std::array<std::string_view, 4> Results{"*", "1-0", "0-1", "1/2-1/2"};
constexpr std::array<std::string_view, 3> Modes{"screen", "board", "dice"};
constexpr std::array<std::string_view, 5> Terminations{"", "resignation", "time forfeit",
                                                       "agreement", "quiet turns"};
constexpr std::array<std::string_view, 7> Roster{"Event", "Site",  "Date",  "Round",
                                                 "White", "Black", "Result"};

/// Past the end for a tag that is not one of PGN's seven.
std::size_t placeInRoster(const Tag& tag) {
    return std::ranges::find(Roster, asciiLower(tag.name), asciiLower) - Roster.begin();
}

template <typename Enum>
std::optional<Enum> lookUp(Names names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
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

std::vector<Tag> tidyTagsOf(std::vector<Tag> tags) {
    std::erase_if(tags, [](const Tag& tag) {
        return tag.value == "?" && placeInRoster(tag) < Roster.size();
    });
    std::ranges::stable_sort(tags, {}, placeInRoster);
    for (Tag& tag : tags) {
        if (const std::size_t place = placeInRoster(tag); place < Roster.size())
            tag.name = Roster[place];
    }
    return tags;
}

std::vector<Tag> fieldTagsOf(const GameHeader& header) {
    std::vector<Tag> tags;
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
    return tags;
}

std::vector<Tag> tagsOf(const GameHeader& header) {
    std::vector<Tag> rest = fieldTagsOf(header);
    std::ranges::move(tidyTagsOf(header.tags), std::back_inserter(rest));
    std::vector<Tag> tags;
    for (const std::string_view name : Roster) {
        const auto found = std::ranges::find(rest, name, &Tag::name);
        if (found == rest.end()) {
            tags.push_back({std::string(name), name == "Date" ? std::string(UnknownDate) : "?"});
        } else {
            tags.push_back(std::move(*found));
            rest.erase(found);
        }
    }
    std::ranges::move(rest, std::back_inserter(tags));
    return tags;
}

} // namespace hiki
