#include "engine/record/clock_text.h"

#include "engine/support/text.h"

#include <cstdio>

namespace hiki {
namespace {

constexpr std::string_view ClockCommand = "[%clk ";
constexpr int MostHours = 99;

} // namespace

std::string clockCommentOf(Milliseconds time) {
    const auto count = static_cast<int>(time.count());
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(),
                  count % 1000 == 0 ? "%d:%02d:%02d" : "%d:%02d:%02d.%03d", count / 3'600'000,
                  count / 60'000 % 60, count / 1000 % 60, count % 1000);
    return '{' + std::string(ClockCommand) + digits.data() + "]}";
}

ClockReading clockIn(std::string_view comment) {
    const std::size_t at = comment.find(ClockCommand);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::string_view value = cutAt(comment.substr(at + ClockCommand.size()), ']').first;
    const auto [whole, fraction] = cutAt(trimmed(value), '.');
    const std::vector<std::string_view> parts = split(whole, ":");
    if (parts.size() != 3)
        return std::nullopt;
    const auto hours = parseCount(parts[0], MostHours);
    const auto minutes = parseCount(parts[1], 59);
    const auto seconds = parseCount(parts[2], 59);
    const auto thousandths = parseCount((std::string(fraction) + "000").substr(0, 3), 999);
    if (!hours || !minutes || !seconds || !thousandths)
        return std::nullopt;
    return Milliseconds(((*hours * 60 + *minutes) * 60 + *seconds) * 1000 + *thousandths);
}

} // namespace hiki
