#pragma once

#include "engine/record/text_stream.h"
#include "engine/support/message.h"

#include <QFile>
#include <QStringDecoder>

namespace hiki::history {

/// A name or a system's text as a part of a Message: whole, and not translated.
inline Message verbatim(const QString& text) {
    return {{}, text.toStdString()};
}

/// These two throw InputError.
[[noreturn]] void refuseToRead(const QString& file, const Message& cause);
[[noreturn]] void refuseToWrite(const QString& file, const Message& cause);

/// A file in UTF-8, or in what its BOM says, for a RecordReader. It throws InputError, with the
/// file's name, if the file cannot be read.
class TextFile {
public:
    explicit TextFile(const QString& path);

    bool startsWith(QByteArrayView bytes) { return m_file.peek(bytes.size()) == bytes; }
    /// It lasts as long as this does.
    TextSource source() { return std::bind_front(&TextFile::read, this); }
    /// From 0 to 1, or -1 if the end is not known.
    double shareRead() const;

private:
    std::string read();

    QFile m_file;
    QStringDecoder m_decode;
};

} // namespace hiki::history
