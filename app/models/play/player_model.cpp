#include "app/models/play/player_model.h"

#include "app/models/common/wording.h"

#include <QLocale>
#include <QTime>

namespace hiki {
namespace {

constexpr double DangerousRisk = 0.1;

} // namespace

void PlayerModel::show(const GameRecord& record, std::size_t eventCount, bool onTurn,
                       int halfPoints) {
    m_name = Wording::player(record.header, m_color);
    m_computer = record.header.computerLevels[m_color] > 0;
    m_onTurn = onTurn;
    m_tally = tallyOf(record.game, m_color, eventCount);
    m_halfPoints = halfPoints;
    m_lost.clear();
    for (const PieceType type : tallyOf(record.game, opponentOf(m_color), eventCount).victims)
        m_lost << Wording::art({m_color, type});
    emit changed();
}

void PlayerModel::showRisk(double chance, bool exact) {
    if (chance <= 0)
        m_risk.clear();
    else
        m_risk = exact ? Wording::percent(chance) : tr("at least %1").arg(Wording::percent(chance));
    m_inDanger = chance >= DangerousRisk;
    emit riskChanged();
}

void PlayerModel::showTime(std::chrono::milliseconds left) {
    using namespace std::chrono_literals;
    m_timeIsLow = left < LowTime;
    const QTime time = QTime(0, 0).addMSecs(static_cast<int>(left.count()));
    QString text = time.toString(left >= 1h ? "h:mm:ss" : "m:ss");
    if (m_timeIsLow)
        text += QLocale().decimalPoint() + QString::number(time.msec() / 100);
    if (std::exchange(m_time, text) != text)
        emit timeChanged();
}

QString PlayerModel::score() const {
    const QString whole = m_halfPoints == 1 ? QString() : QString::number(m_halfPoints / 2);
    return m_halfPoints % 2 == 1 ? whole + u'½' : whole;
}

} // namespace hiki
