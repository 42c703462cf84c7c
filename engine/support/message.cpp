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

std::string rendered(const Words& words, const Message::Translator& translate) {
    if (words.context.empty())
        return words.english;
    const std::string pattern = translate(words.context, words.english);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < words.arguments.size()) {
            text += rendered(words.arguments[argument], translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace

Message::Message(std::string context, std::string pattern)
    : m_words{std::move(context), std::move(pattern)} {}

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
    m_words.arguments.push_back(std::move(nested.m_words));
    return std::move(*this);
}

std::string Message::english() const {
    return render([](const std::string&, const std::string& pattern) { return pattern; });
}

std::string Message::render(const Translator& translate) const {
    return rendered(m_words, translate);
}

InputError::InputError(Message cause)
    : std::runtime_error(cause.english()), m_cause(std::move(cause)) {}

} // namespace hiki
