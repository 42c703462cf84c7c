#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hiki {

/// PGN's form for a game that has no date.
inline constexpr std::string_view UnknownDate = "????"
                                                ".??"
                                                ".??";

/// A date as people write it, in PGN's form: "2026.12.25" or "2026.??.??". Empty for "" and "?".
/// Throws InputError, also where day and month could be either way round.
std::string parseDate(std::string_view text);

/// "19:30:05" for that or "19.30.05", and with ":00" if the seconds are left out.
std::optional<std::string> parseTime(std::string_view text);

} // namespace hiki
