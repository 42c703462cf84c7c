#include "app/history/link.h"

#include "app/history/names.h"
#include "engine/support/message.h"

#include <QRegularExpression>
#include <QtEndian>

namespace hiki::history {
namespace {

constexpr auto LinkLetters = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

[[noreturn]] void refuseAsTooLarge() {
    throw InputError(
        Message::tr("This link holds more than the %1 kB that a link may. Ask for a file.")
            .arg(std::to_string(MostBytesInALink / 1000)));
}

} // namespace

std::optional<QString> linkTo(const QByteArray& text, const QString& site) {
    if (text.size() > MostBytesInALink)
        return std::nullopt;
    const QByteArray packed = qCompress(text, 9);
    const QString held = "hiki1." + packed.toBase64(LinkLetters) + '.' + shortHashOf(packed);
    return held.size() <= LongestLink ? std::optional(site + '#' + held) : std::nullopt;
}

QString withLinkUnpacked(const QString& text) {
    // Mail may break a link's line.
    static const QRegularExpression link(R"(#hiki(\d+)\.?([\w\s-]*)\.?([0-9a-f]{12})?)");
    // A link in a record's note or in a rule is only a part of that.
    static const QRegularExpression recordOrRule(R"(\{|\[\w+\s+")");
    const QRegularExpressionMatch found = link.match(text.left(MostBytesInALink));
    if (!found.hasMatch() || text.left(found.capturedStart()).contains(recordOrRule))
        return text;
    if (found.captured(1) != "1")
        throw InputError(Message::tr("This link is from a newer Hiki. Update Hiki to open it."));
    const QByteArray letters = found.captured(2).toLatin1().simplified().replace(' ', "");
    if (letters.size() > LongestLink)
        refuseAsTooLarge();
    const QByteArray packed = QByteArray::fromBase64(letters, LinkLetters);
    if (packed.size() <= 4 || shortHashOf(packed) != found.captured(3))
        throw InputError(
            Message::tr("This link is cut short or damaged. Copy all of it, or ask for a file."));
    // The size that it states may be untrue, but the length of a link bounds the true one.
    if (qFromBigEndian<quint32>(packed.constData()) > MostBytesInALink)
        refuseAsTooLarge();
    const QByteArray bytes = qUncompress(packed);
    if (bytes.size() > MostBytesInALink)
        refuseAsTooLarge();
    return QString::fromUtf8(bytes);
}

} // namespace hiki::history
