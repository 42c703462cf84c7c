#include "app/history/search.h"

#include "app/history/players.h"

#include <QHash>

namespace hiki::history {
namespace {

constexpr QStringView Apostrophes = u"’‘ʼ`´′";
/// Their strokes are no accents to Unicode.
constexpr QStringView StrokedLetters = u"øđłħŧ";
constexpr QStringView UnstrokedLetters = u"odlht";
/// Latin, Greek and Cyrillic letters with accents all lie before this.
constexpr char16_t EndOfAccented = 0x2040;

/// By the plain letter, the folded ones that come to it.
const QHash<QChar, QString>& accentedLetters() {
    static const QHash<QChar, QString> letters = [] {
        QHash<QChar, QString> all;
        for (char16_t code = u'`'; code < EndOfAccented; ++code) {
            const QString letter{QChar(code)};
            if (const QString plain = plainLetters(letter);
                plain.size() == 1 && plain != letter && letter == folded(letter))
                all[plain[0]] += letter;
        }
        return all;
    }();
    return letters;
}

} // namespace

QString plainLetters(const QString& text) {
    QString plain;
    for (const QChar letter : folded(text)) {
        if (const qsizetype stroked = StrokedLetters.indexOf(letter); stroked >= 0)
            plain += UnstrokedLetters[stroked];
        else if (Apostrophes.contains(letter))
            plain += u'\'';
        else if (letter.unicode() < EndOfAccented && letter.decompositionTag() == QChar::Canonical)
            plain += QString(letter).normalized(QString::NormalizationForm_D).front();
        else
            plain += letter;
    }
    return plain;
}

QString patternOf(const QString& plainWord) {
    QString pattern = "*";
    for (const QChar letter : plainWord) {
        const QString others = accentedLetters().value(letter);
        const bool needsBrackets = !others.isEmpty() || QStringView(u"*?[").contains(letter);
        pattern += needsBrackets ? '[' + QString(letter) + others + ']' : QString(letter);
    }
    return pattern + '*';
}

} // namespace hiki::history
