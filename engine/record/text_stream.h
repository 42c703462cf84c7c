#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace hiki {

/// Gives the next bytes of a file on each call, and none at its end.
using ByteSource = std::function<std::string()>;

/// The bytes must outlive the source.
ByteSource sourceOf(std::string_view bytes);

/// UTF-8, UTF-16 or Windows-1252 with any line ends, read as UTF-8 with "\n".
class TextStream {
public:
    explicit TextStream(ByteSource source);

    /// Judged by the first bytes.
    bool isText() const { return m_isText; }
    int line() const { return m_line; }

    /// The next `count` bytes, or fewer at the end. A view lasts until the next look ahead.
    std::string_view ahead(std::size_t count);
    /// The same, but not past the end of the line.
    std::string_view restOfLine(std::size_t most);
    void skip(std::size_t count);
    /// Stops in front of the line end.
    void skipLine();

private:
    enum class Encoding : unsigned char { Bytes, Utf16Little, Utf16Big };

    void readRaw(std::size_t least);
    void decodeMore();
    std::size_t decodeBytes(std::string_view raw);
    std::size_t decodeUtf16(std::string_view raw);
    void put(char32_t letter);

    ByteSource m_source;
    std::string m_raw;
    std::string m_text;
    std::size_t m_at = 0;
    int m_line = 1;
    Encoding m_encoding = Encoding::Bytes;
    bool m_ended = false;
    bool m_isText = true;
    bool m_afterReturn = false;
    bool m_lineIsWindows1252 = false;
};

} // namespace hiki
