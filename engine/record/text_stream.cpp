#include "engine/record/text_stream.h"

#include <algorithm>
#include <array>

namespace hiki {
namespace {

constexpr std::size_t SampleSize = 4096;
constexpr std::size_t LongestSequence = 4;
constexpr char32_t Replacement = 0xFFFD;
constexpr char32_t ByteOrderMark = 0xFEFF;
constexpr char EndOfDosFile = 0x1A;

/// Bytes 0x80 to 0x9F. The others are their own code points.
constexpr std::u32string_view Windows1252 =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(Windows1252.size() == 32);

char32_t byteAt(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]);
}

bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

struct Decoded {
    char32_t letter = 0;
    /// 0 if the bytes are not UTF-8.
    std::size_t length = 0;
};

Decoded decodeUtf8(std::string_view bytes) {
    const char32_t lead = byteAt(bytes, 0);
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length)
        return {};
    char32_t letter = lead & (0x7FU >> length);
    for (std::size_t at = 1; at < length; ++at) {
        if ((byteAt(bytes, at) & 0xC0U) != 0x80U)
            return {};
        letter = letter << 6U | (byteAt(bytes, at) & 0x3FU);
    }
    constexpr std::array<char32_t, 3> Least{0x80, 0x800, 0x10000};
    if (letter < Least[length - 2] || letter > 0x10FFFF || isSurrogate(letter))
        return {};
    return {letter, length};
}

bool isBinary(unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ');
}

} // namespace

ByteSource sourceOf(std::string_view bytes) {
    return [bytes]() mutable {
        const std::string_view chunk = bytes.substr(0, 16 * SampleSize);
        bytes.remove_prefix(chunk.size());
        return std::string(chunk);
    };
}

TextStream::TextStream(ByteSource source) : m_source(std::move(source)) {
    readRaw(SampleSize);
    const std::size_t size = std::min(m_raw.size(), SampleSize);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < size; ++at)
        zeros[at % 2] += m_raw[at] == 0 ? 1 : 0;
    if (m_raw.starts_with("\xFF\xFE") || zeros[1] > size / 4)
        m_encoding = Encoding::Utf16Little;
    else if (m_raw.starts_with("\xFE\xFF") || zeros[0] > size / 4)
        m_encoding = Encoding::Utf16Big;
    // A stray control character spoils one game only.
    const std::string_view sample = ahead(SampleSize);
    m_isText = std::ranges::count_if(sample, isBinary) * 50 <= std::ssize(sample);
}

std::string_view TextStream::ahead(std::size_t count) {
    while (m_text.size() - m_at < count && !(m_ended && m_raw.empty()))
        decodeMore();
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

void TextStream::readRaw(std::size_t least) {
    while (m_raw.size() < least && !m_ended) {
        const std::string chunk = m_source();
        m_ended = chunk.empty();
        m_raw += chunk;
    }
}

void TextStream::decodeMore() {
    m_text.erase(0, m_at);
    m_at = 0;
    readRaw(LongestSequence);
    std::string_view raw = m_raw;
    while (raw.size() >= (m_ended ? 1 : LongestSequence))
        raw.remove_prefix(m_encoding == Encoding::Bytes ? decodeBytes(raw) : decodeUtf16(raw));
    m_raw.erase(0, m_raw.size() - raw.size());
}

/// Each line is UTF-8 until it proves not to be, so files that were joined together read well.
std::size_t TextStream::decodeBytes(std::string_view raw) {
    const char32_t byte = byteAt(raw, 0);
    if (byte < 0x80) {
        put(byte);
        return 1;
    }
    if (const Decoded decoded = decodeUtf8(raw); decoded.length > 0 && !m_lineIsWindows1252) {
        put(decoded.letter);
        return decoded.length;
    }
    m_lineIsWindows1252 = true;
    put(byte < 0xA0 ? Windows1252[byte - 0x80] : byte);
    return 1;
}

std::size_t TextStream::decodeUtf16(std::string_view raw) {
    const std::size_t high = m_encoding == Encoding::Utf16Little ? 1 : 0;
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return at + 1 < raw.size() ? byteAt(raw, at + high) << 8U | byteAt(raw, at + 1 - high)
                                   : Replacement;
    };
    const char32_t first = unitAt(0);
    const char32_t second = unitAt(2);
    if (isSurrogate(first) && first < 0xDC00 && isSurrogate(second) && second >= 0xDC00) {
        put(0x10000 + ((first - 0xD800) << 10U) + (second - 0xDC00));
        return 4;
    }
    put(isSurrogate(first) ? Replacement : first);
    return std::min<std::size_t>(2, raw.size());
}

void TextStream::put(char32_t letter) {
    const bool endsLineAgain = letter == '\n' && m_afterReturn;
    m_afterReturn = letter == '\r';
    if (endsLineAgain || letter == ByteOrderMark || letter == EndOfDosFile)
        return;
    if (letter == '\r' || letter == '\n') {
        m_text += '\n';
        m_lineIsWindows1252 = false;
    } else if (letter < 0x80) {
        m_text += static_cast<char>(letter);
    } else {
        unsigned trailing = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
        m_text += static_cast<char>(0xFF80U >> trailing | letter >> (6 * trailing));
        while (trailing-- > 0)
            m_text += static_cast<char>(0x80U | (letter >> (6 * trailing) & 0x3FU));
    }
}

} // namespace hiki
