#pragma once

#include "engine/game/record.h"

#include <QCoreApplication>
#include <QDate>

namespace hiki {

/// How a stored game is told of in lists and in its replay.
class GameWording {
    Q_DECLARE_TR_FUNCTIONS(GameWording)

public:
    /// From a header's date. As much of it as is known.
    static QString date(const QString& pgnDate);
    /// The same with the hour and the minute, where they are known.
    static QString moment(const QString& pgnDate, const QString& time);
    /// A date as it stands in a field, which `parseDate` reads back.
    static QString typedDate(const std::string& pgnDate);
    /// Not valid unless all of it is known.
    static QDate dayOf(const std::string& pgnDate);
    static std::string pgnDateOf(QDate day) { return day.toString("yyyy.MM.dd").toStdString(); }
    /// The result, with how it came about where the board does not show it.
    static QString outcome(const GameHeader& header);
    static QString unrated() { return tr("Unrated"); }
    static QString evening() { return tr("Evening"); }
    static QString length(Mode mode, int turns);
    /// A change of winning chances, such as "+12 %" or "−0.4 %".
    static QString swing(double share, bool withSign, int decimals = 0);
    /// "Aino: 3 hits, 2.1 expected".
    static QString hits(const QString& name, int hits, double expected);
    /// "March 2026".
    static QString month(const QString& pgnDate);
};

} // namespace hiki
