#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace hiki {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    std::size_t begin = text.find_first_not_of(separators);
    while (begin != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, begin);
        parts.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::pair<std::string_view, std::string_view> cutAt(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos)
        return {text, {}};
    return {text.substr(0, at), text.substr(at + 1)};
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t begin = text.find_first_not_of(Whitespace);
    if (begin == std::string_view::npos)
        return {};
    return text.substr(begin, text.find_last_not_of(Whitespace) - begin + 1);
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    return lower;
}

std::string withPlainSigns(std::string_view text) {
    using Sign = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Sign, 8> Signs{{{"–", "-"},
                                                {"—", "-"},
                                                {"−", "-"},
                                                {"‑", "-"},
                                                {"…", "..."},
                                                {"½", "1/2"},
                                                {"×", "x"},
                                                {"\u00A0", " "}}};
    std::string plain(text);
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return plain;
    for (const auto& [sign, ascii] : Signs) {
        for (auto at = plain.find(sign); at != std::string::npos; at = plain.find(sign, at))
            plain.replace(at, sign.size(), ascii);
    }
    return plain;
}

std::optional<int> parseCount(std::string_view text, int most) {
    unsigned value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end || value > static_cast<unsigned>(most))
        return std::nullopt;
    return static_cast<int>(value);
}

} // namespace hiki
