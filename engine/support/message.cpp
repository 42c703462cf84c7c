#include "engine/support/message.h"

#include <algorithm>

namespace hiki {
namespace {

constexpr std::size_t LongestQuote = 120;

bool continuesUtf8(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::string fitForOneLine(std::string_view text) {
    std::size_t length = std::min(text.size(), LongestQuote);
    while (length > 0 && length < text.size() && continuesUtf8(text[length]))
        --length;
    std::string line(text.substr(0, length));
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return length < text.size() ? line + "..." : line;
}

} // namespace

Message::Message(std::string context, std::string pattern)
    : m_context(std::move(context)), m_pattern(std::move(pattern)) {}

Message Message::tr(const char* pattern) {
    return {"hiki::Message", pattern};
}

Message Message::arg(std::string_view text) && {
    return std::move(*this).arg(Message({}, fitForOneLine(text)));
}

Message Message::arg(long long number) && {
    return std::move(*this).arg(std::to_string(number));
}

Message Message::arg(Message nested) && {
    m_arguments.push_back(std::move(nested));
    return std::move(*this);
}

std::string Message::english() const {
    return render([](const std::string&, const std::string& pattern) { return pattern; });
}

std::string Message::render(const Translator& translate) const {
    if (m_context.empty())
        return m_pattern;
    const std::string pattern = translate(m_context, m_pattern);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < m_arguments.size()) {
            text += m_arguments[argument].render(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

InputError::InputError(Message cause)
    : std::runtime_error(cause.english()), m_cause(std::move(cause)) {}

} // namespace hiki
