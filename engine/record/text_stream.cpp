#include "engine/record/text_stream.h"

#include <algorithm>
#include <utility>

namespace hiki {
namespace {

constexpr std::size_t SampleSize = 4096;
constexpr char EndOfDosFile = 0x1A;

bool isBinary(unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ');
}

} // namespace

TextSource sourceOf(std::string_view text) {
    return [text]() mutable {
        const std::string_view chunk = text.substr(0, 16 * SampleSize);
        text.remove_prefix(chunk.size());
        return std::string(chunk);
    };
}

TextStream::TextStream(TextSource source) : m_source(std::move(source)) {
    // A stray control character spoils one game only.
    const std::string_view sample = ahead(SampleSize);
    m_isText = std::ranges::count_if(sample, isBinary) * 50 <= std::ssize(sample);
}

std::string_view TextStream::ahead(std::size_t count) {
    while (m_text.size() - m_at < count && !m_ended)
        readMore();
    return std::string_view(m_text).substr(m_at, count);
}

std::string_view TextStream::restOfLine(std::size_t most) {
    const std::string_view text = ahead(most);
    return text.substr(0, text.find('\n'));
}

void TextStream::skip(std::size_t count) {
    const std::string_view passed = ahead(count);
    m_line += static_cast<int>(std::ranges::count(passed, '\n'));
    m_at += passed.size();
}

void TextStream::skipLine() {
    while (const std::size_t length = restOfLine(SampleSize).size())
        m_at += length;
}

void TextStream::readMore() {
    m_text.erase(0, std::exchange(m_at, 0));
    const std::string chunk = m_source();
    m_ended = chunk.empty();
    for (const char letter : chunk) {
        const bool endsLineAgain = std::exchange(m_afterReturn, letter == '\r') && letter == '\n';
        m_inQuoteMarks = (letter == '>' && m_atLineStart) ||
                         (m_inQuoteMarks && (letter == '>' || letter == ' '));
        m_atLineStart = letter == '\n' || letter == '\r';
        if (!endsLineAgain && !m_inQuoteMarks && letter != EndOfDosFile)
            m_text += letter == '\r' ? '\n' : letter;
    }
}

} // namespace hiki
