#include "app/history/names.h"

#include <QCryptographicHash>
#include <QLocale>

namespace hiki::history {
namespace {

/// Their strokes are no accents to Unicode.
constexpr QStringView StrokedLetters = u"øđłħŧ";
constexpr QStringView UnstrokedLetters = u"odlht";
/// Latin, Greek and Cyrillic letters with accents all lie before this.
constexpr char16_t EndOfAccented = 0x2040;

QChar plain(QChar letter) {
    if (const qsizetype stroked = StrokedLetters.indexOf(letter); stroked >= 0)
        return UnstrokedLetters[stroked];
    if (letter.unicode() < EndOfAccented && letter.decompositionTag() == QChar::Canonical)
        return QString(letter).normalized(QString::NormalizationForm_D).front();
    return letter;
}

} // namespace

bool isGuest(const QString& name) {
    const QString simple = name.simplified();
    return simple.isEmpty() || simple == "?";
}

QString tidied(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C);
}

QString folded(const QString& text) {
    return tidied(tidied(text).toCaseFolded());
}

bool areOnePlayer(const ByColor<std::string>& names) {
    const QString white = QString::fromStdString(names[Color::White]);
    return !isGuest(white) && folded(white) == folded(QString::fromStdString(names[Color::Black]));
}

QString searchWordsOf(const QString& text) {
    QString words = folded(text);
    for (QChar& letter : words)
        letter = letter.isPunct() || QStringView(u"ʼ`´").contains(letter) ? u' ' : plain(letter);
    return ' ' + words.simplified();
}

QString sortKeyOf(const QString& name) {
    const QStringView afterZ = QLocale().language() == QLocale::Finnish ? u"åäö" : u"";
    QString key = folded(name);
    for (QChar& letter : key)
        letter = afterZ.contains(letter)
                     ? QChar(u'z' + 1 + static_cast<int>(afterZ.indexOf(letter)))
                     : plain(letter);
    return key;
}

QString shortHashOf(const QByteArray& bytes) {
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(6).toHex());
}

} // namespace hiki::history
