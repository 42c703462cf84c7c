#include "engine/record/dates.h"

#include "engine/support/message.h"
#include "engine/support/text.h"

#include <chrono>

namespace hiki {
namespace {

/// Two digits or "??"; nothing for a number outside the bounds.
std::optional<std::string> twoDigits(std::string_view part, int least, int most) {
    if (part == "?" || part == "??")
        return "??";
    const auto value = parseCount(part, most);
    if (!value || *value < least || part.size() > 2)
        return std::nullopt;
    return std::string(2 - part.size(), '0').append(part);
}

bool isInCalendar(std::string_view yearText, std::string_view monthText, std::string_view dayText) {
    constexpr int LeapYear = 2000;
    const std::chrono::year year(parseCount(yearText, 9999).value_or(LeapYear));
    return (year / parseCount(monthText, 12).value_or(1) / parseCount(dayText, 31).value_or(1))
        .ok();
}

/// Turns "25.12.2026" and "12/25/2026" round.
void putYearFirst(std::string_view text, std::vector<std::string_view>& parts) {
    std::swap(parts.front(), parts.back());
    if (parts.size() < 3 || text.find('.') != std::string_view::npos || !parseCount(parts[2], 12))
        return;
    if (parseCount(parts[1], 12) && parseCount(parts[1], 12) != parseCount(parts[2], 12)) {
        throw InputError(
            Message::tr("The date \"%1\" can be read in two ways. Write it like 2026.12.25.")
                .arg(text));
    }
    std::swap(parts[1], parts[2]);
}

} // namespace

std::string parseDate(std::string_view text) {
    if (text.empty() || text == "?")
        return {};
    const std::string plain = withPlainSigns(text);
    std::vector<std::string_view> parts = split(plain, ".-/ ");
    const std::string fullYear = "20" + std::string(parts.empty() ? "" : parts.back());
    if (parts.size() == 3 && parts[0].size() <= 2 && parseCount(parts[2], 99) &&
        parts[2].size() == 2 && std::ranges::count(plain, '.') == 2)
        parts.back() = fullYear;
    if (!parts.empty() && parts.front().size() != 4)
        putYearFirst(text, parts);
    parts.resize(std::max<std::size_t>(parts.size(), 3), "??");
    const auto month = twoDigits(parts[1], 1, 12);
    const auto day = twoDigits(parts[2], 1, 31);
    if (parts.size() > 3 || parts[0].size() != 4 || !month || !day ||
        parts[0].find_first_not_of("0123456789?") != std::string_view::npos ||
        !isInCalendar(parts[0], *month, *day)) {
        throw InputError(Message::tr("\"%1\" is not a date. Write it like 2026.12.25.").arg(text));
    }
    return std::string(parts[0]) + '.' + *month + '.' + *day;
}

std::optional<std::string> parseTime(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ":.");
    if (parts.size() < 2 || parts.size() > 3)
        return std::nullopt;
    const auto hours = twoDigits(parts[0], 0, 23);
    const auto minutes = twoDigits(parts[1], 0, 59);
    const auto seconds = twoDigits(parts.size() == 3 ? parts[2] : "0", 0, 59);
    if (!hours || !minutes || !seconds)
        return std::nullopt;
    return *hours + ':' + *minutes + ':' + *seconds;
}

} // namespace hiki
