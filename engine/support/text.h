#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hiki {

inline constexpr std::string_view Whitespace = " \t\r\n";

/// The non-empty parts of `text` between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The text before and after the first `separator`.
std::pair<std::string_view, std::string_view> cutAt(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view trimmed(std::string_view text);
std::string asciiLower(std::string_view text);

/// With a word processor's dashes, dots, halves and crosses as ASCII.
std::string withPlainSigns(std::string_view text);

/// With a space for each character that could steer a terminal: controls, and those that change
/// the direction of the text.
std::string withoutControls(std::string_view text);
/// With those of them that lie above the space as "\u202e" and the like. The others need the
/// escapes of their own format.
std::string withControlsEscaped(std::string_view text);
/// The character of such an escape at the start of `text`; empty if there is none.
std::string_view escapedControlAt(std::string_view text);

/// The value of a run of digits; nothing for any other text, or for a value above `most`.
std::optional<int> parseCount(std::string_view text, int most);

} // namespace hiki
