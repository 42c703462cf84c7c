#include "app/history/text_file.h"

namespace hiki::history {
namespace {

constexpr qint64 ChunkSize = 65'536;

} // namespace

TextFile::TextFile(const QString& path) : m_file(path) {
    if (!m_file.open(QIODevice::ReadOnly))
        refuse(Message({}, m_file.errorString().toStdString()));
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
        refuse(Message({}, m_file.errorString().toStdString()));
    if (m_decode.hasError())
        refuse(Message::tr(
            "It is not UTF-8 text. Open it in an editor, and choose UTF-8 under Save As."));
    // Files that were joined together have one each.
    return text.remove(QChar::ByteOrderMark).toStdString();
}

void TextFile::refuse(const Message& cause) const {
    throw InputError(Message::tr("The file %1 cannot be read: %2")
                         .arg(Message({}, m_file.fileName().toStdString()))
                         .arg(cause));
}

} // namespace hiki::history
