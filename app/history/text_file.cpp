#include "app/history/text_file.h"

namespace hiki::history {
namespace {

constexpr qint64 ChunkSize = 65'536;

} // namespace

TextFile::TextFile(const QString& path) : m_file(path) {
    if (!m_file.open(QIODevice::ReadOnly))
        refuseToRead(m_file.fileName(), verbatim(m_file.errorString()));
    m_decode = QStringDecoder(
        QStringDecoder::encodingForData(m_file.peek(4)).value_or(QStringDecoder::Utf8));
}

double TextFile::shareRead() const {
    return m_file.size() > 0
               ? static_cast<double>(m_file.pos()) / static_cast<double>(m_file.size())
               : -1;
}

std::string TextFile::read() {
    QString text = m_decode(m_file.read(ChunkSize));
    if (m_file.error() != QFile::NoError)
        refuseToRead(m_file.fileName(), verbatim(m_file.errorString()));
    if (m_decode.hasError())
        refuseToRead(
            m_file.fileName(),
            Message::tr(
                "It is not UTF-8 text. Open it in an editor, and choose UTF-8 under Save As."));
    // Files that were joined together have one each.
    return text.remove(QChar::ByteOrderMark).toStdString();
}

void refuseToRead(const QString& file, const Message& cause) {
    throw InputError(Message::tr("The file %1 cannot be read: %2").arg(verbatim(file)).arg(cause));
}

void refuseToWrite(const QString& file, const Message& cause) {
    throw InputError(
        Message::tr("The file %1 cannot be written: %2").arg(verbatim(file)).arg(cause));
}

} // namespace hiki::history
