#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>

namespace hiki {
namespace {

struct Control {
    std::string letter;
    std::string escape;
};

const std::vector<Control>& highControls() {
    static const std::vector<Control> controls = [] {
        std::vector<Control> all{{"\x7F", "\\u007f"}, {"\u061C", "\\u061c"}};
        const auto addRun = [&all](const std::string& lead, int lastByte, int code, int count) {
            for (int step = 0; step < count; ++step) {
                std::array<char, 16> escape{};
                std::snprintf(escape.data(), escape.size(), "\\u%04x", code + step);
                all.push_back({lead + static_cast<char>(lastByte + step), escape.data()});
            }
        };
        addRun("\xC2", 0x80, 0x80, 32);
        addRun("\xE2\x80", 0x8E, 0x200E, 2);
        addRun("\xE2\x80", 0xA8, 0x2028, 7);
        addRun("\xE2\x81", 0xA6, 0x2066, 4);
        return all;
    }();
    return controls;
}

std::string withHighControlsAs(std::string_view text, bool escapes) {
    std::string safe;
    while (!text.empty()) {
        const std::size_t plain = std::min(text.find_first_of("\x7F\xC2\xD8\xE2"), text.size());
        safe += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty())
            break;
        const auto found = std::ranges::find_if(
            highControls(), [text](const Control& each) { return text.starts_with(each.letter); });
        const bool isControl = found != highControls().end();
        safe += !isControl ? std::string(1, text[0]) : escapes ? found->escape : " ";
        text.remove_prefix(isControl ? found->letter.size() : 1);
    }
    return safe;
}

} // namespace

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

std::string withoutControls(std::string_view text) {
    std::string safe = withHighControlsAs(text, false);
    std::ranges::replace_if(
        safe, [](unsigned char byte) { return byte < ' '; }, ' ');
    return safe;
}

std::string withControlsEscaped(std::string_view text) {
    return withHighControlsAs(text, true);
}

std::string_view escapedControlAt(std::string_view text) {
    const auto found = std::ranges::find(highControls(), text.substr(0, 6), &Control::escape);
    return found == highControls().end() ? std::string_view() : found->letter;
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
