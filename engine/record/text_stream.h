#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace hiki {

/// Gives the next part of a text in UTF-8 on each call, and nothing at its end.
using TextSource = std::function<std::string()>;

/// The text must outlive the source.
TextSource sourceOf(std::string_view text);

/// A text of any length with any line ends, read with "\n". The ">" of a quoted mail is dropped.
class TextStream {
public:
    explicit TextStream(TextSource source);

    /// Judged by its start.
    bool isText() const { return m_isText; }
    int line() const { return m_line; }

    /// The next `count` bytes, or fewer at the end. A view lasts until the next look ahead.
    std::string_view ahead(std::size_t count);
    /// The same, but not past the end of the line.
    std::string_view restOfLine(std::size_t most);
    /// 0 stands for the end as well.
    char next() { return ahead(1).empty() ? '\0' : m_text[m_at]; }
    void skip(std::size_t count);
    /// Stops in front of the line end.
    void skipLine();

private:
    void readMore();

    TextSource m_source;
    std::string m_text;
    std::size_t m_at = 0;
    int m_line = 1;
    bool m_ended = false;
    bool m_isText = true;
    bool m_afterReturn = false;
    bool m_atLineStart = true;
    bool m_inQuoteMarks = false;
};

} // namespace hiki
