#include "app/history/text_file.h"

namespace hiki::history {
namespace {

constexpr qint64 ChunkSize = 65'536;

/// With no BOM, UTF-16 shows by the zero half of its first letter.
QStringConverter::Encoding encodingOf(const QByteArray& start) {
    if (const auto marked = QStringConverter::encodingForData(start))
        return *marked;
    if (start.indexOf('\0') == 1)
        return QStringConverter::Utf16LE;
    return start.startsWith('\0') ? QStringConverter::Utf16BE : QStringConverter::Utf8;
}

} // namespace

TextFile::TextFile(const QString& path) : m_file(path) {
    if (!m_file.open(QIODevice::ReadOnly))
        refuse(Message({}, m_file.errorString().toStdString()));
    const QStringConverter::Encoding encoding = encodingOf(m_file.peek(4));
    m_unicode = QStringDecoder(encoding);
    m_isUtf16 = encoding != QStringConverter::Utf8;
}

double TextFile::shareRead() const {
    return m_file.size() > 0
               ? static_cast<double>(m_file.pos()) / static_cast<double>(m_file.size())
               : -1;
}

std::optional<Message> TextFile::remark() const {
    if (!m_isWindows1252)
        return std::nullopt;
    return Message::tr("It is not Unicode, so it was read as Windows-1252.");
}

std::string TextFile::read() {
    QString text;
    while (text.size() < ChunkSize) {
        // By the line, so that files which were joined together read well.
        const QByteArray bytes = m_isUtf16 ? m_file.read(ChunkSize) : m_file.readLine(ChunkSize);
        if (m_file.error() != QFile::NoError)
            refuse(Message({}, m_file.errorString().toStdString()));
        if (bytes.isEmpty())
            break;
        text += decode(bytes).remove(QChar::ByteOrderMark);
    }
    return text.toStdString();
}

QString TextFile::decode(const QByteArray& bytes) {
    QString text = m_unicode(bytes);
    if (m_isUtf16 || !m_unicode.hasError())
        return text;
    m_unicode.resetState();
    m_isWindows1252 = true;
    // Qt has this encoding only with ICU, which the web and Android builds lack.
    constexpr QStringView From128 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (const int index = letter.unicode() - 128; index >= 0 && index < From128.size())
            letter = From128[index];
    }
    return text;
}

void TextFile::refuse(const Message& cause) const {
    throw InputError(Message::tr("The file %1 cannot be read: %2")
                         .arg(Message({}, m_file.fileName().toStdString()))
                         .arg(cause));
}

} // namespace hiki::history
