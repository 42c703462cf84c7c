#include "app/models/play/player_model.h"

#include "app/models/common/wording.h"

namespace hiki {
namespace {

constexpr double DangerousRisk = 0.1;

} // namespace

void PlayerModel::show(const Controller& controller, int halfPoints) {
    const GameRecord& record = controller.record();
    const std::size_t eventCount = controller.shownCount();
    m_typedName = QString::fromStdString(record.header.names[m_color]);
    m_name = Wording::player(record.header, m_color);
    m_computer = record.header.computerLevels[m_color] > 0;
    m_onTurn = controller.hasBoard() && !controller.isIn<phase::Over>() &&
               record.game.positionAfter(eventCount).side == m_color;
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

void PlayerModel::showTime(Milliseconds left) {
    m_timeIsLow = left < Wording::LowTime;
    if (std::exchange(m_time, Wording::time(left)) != m_time)
        emit timeChanged();
}

QString PlayerModel::score() const {
    const QString whole = m_halfPoints == 1 ? QString() : QString::number(m_halfPoints / 2);
    return m_halfPoints % 2 == 1 ? whole + u'½' : whole;
}

} // namespace hiki
