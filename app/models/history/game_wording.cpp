#include "app/models/history/game_wording.h"

#include "app/models/common/wording.h"

#include <QDate>
#include <QLocale>

#include <cmath>

namespace hiki {

QString GameWording::date(const QString& pgnDate) {
    const QStringList parts = pgnDate.split('.');
    const int year = parts.value(0).toInt();
    const QDate day(year, parts.value(1).toInt(), parts.value(2).toInt());
    if (!day.isValid())
        return year > 0 ? QString::number(year) : tr("No date");
    //: A date: d is the day, M or MMM the month and yyyy the year.
    return QLocale().toString(day, tr("d MMM yyyy"));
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
    return mode == Mode::DiceOnly ? tr("%n strike(s)", nullptr, turns)
                                  : tr("%n turn(s)", nullptr, turns);
}

QString GameWording::points(double share, bool withSign, int decimals) {
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(share * 100 * scale) / scale;
    const QString number = QLocale().toString(std::abs(rounded), 'f', decimals);
    if (rounded < 0)
        return u'−' + number;
    return withSign && rounded > 0 ? '+' + number : number;
}

} // namespace hiki
