#include "app/models/history/game_wording.h"

#include "app/models/common/wording.h"

#include <QLocale>

#include <cmath>

namespace hiki {

QString GameWording::date(const QString& pgnDate) {
    const int year = pgnDate.left(4).toInt();
    const QDate day = dayOf(pgnDate.toStdString());
    if (!day.isValid())
        return year > 0 ? QString::number(year) : tr("No date");
    //: A date: d is the day, M or MMM the month and yyyy the year.
    return QLocale().toString(day, tr("d MMM yyyy"));
}

QString GameWording::moment(const QString& pgnDate, const QString& time) {
    const QTime clock = QTime::fromString(time.left(5), "HH:mm");
    //: A time of day: H is the hour and mm the minute.
    return date(pgnDate) + (clock.isValid() ? ' ' + clock.toString(tr("H:mm")) : QString());
}

QString GameWording::typedDate(const std::string& pgnDate) {
    const QDate day = dayOf(pgnDate);
    //: A date to be typed: all in digits, with the year first or last.
    return day.isValid() ? day.toString(tr("yyyy-MM-dd")) : QString::fromStdString(pgnDate);
}

QDate GameWording::dayOf(const std::string& pgnDate) {
    return QDate::fromString(QString::fromStdString(pgnDate), "yyyy.MM.dd");
}

QString GameWording::outcome(const GameHeader& header) {
    if (const auto winner = winnerOf(header.result)) {
        const QString name = Wording::player(header, *winner);
        if (header.termination == Termination::Resignation)
            return tr("%1 won by resignation").arg(name);
        return (header.termination == Termination::Time ? tr("%1 won on time") : tr("%1 won"))
            .arg(name);
    }
    if (header.result == Result::Draw && header.termination == Termination::Agreement)
        return tr("Draw by agreement");
    return Wording::result(header);
}

QString GameWording::length(Mode mode, int turns) {
    if (turns == 0)
        return mode == Mode::DiceOnly ? tr("No strikes") : tr("Turns not recorded");
    return mode == Mode::DiceOnly ? tr("%n strike(s)", nullptr, turns)
                                  : tr("%n turn(s)", nullptr, turns);
}

QString GameWording::swing(double share, bool withSign, int decimals) {
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(share * 100 * scale) / scale;
    const QString number =
        QLocale().toString(std::abs(rounded), 'f', decimals) + QChar(QChar::Nbsp) + '%';
    if (rounded < 0)
        return u'−' + number;
    return withSign && rounded > 0 ? '+' + number : number;
}

QString GameWording::hits(const QString& name, int hits, double expected) {
    return tr("%2: %n hit(s), %1 expected", nullptr, hits)
        .arg(QLocale().toString(expected, 'f', 1), name);
}

QString GameWording::month(const QString& pgnDate) {
    const QDate first = QDate::fromString(pgnDate.left(7), "yyyy.MM");
    return first.isValid() ? Wording::capitalized(QLocale().standaloneMonthName(first.month())) +
                                 ' ' + pgnDate.left(4)
                           : date(pgnDate);
}

} // namespace hiki
