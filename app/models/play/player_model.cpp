#include "app/models/play/player_model.h"

#include "app/models/common/wording.h"

namespace hiki {
namespace {

constexpr double DangerousRisk = 0.1;

} // namespace

void PlayerModel::show(const Controller& controller, bool aids, int halfPoints) {
    const GameRecord& record = controller.record();
    const std::size_t eventCount = controller.shownCount();
    m_typedName = QString::fromStdString(record.header.names[m_color]);
    m_name = Wording::player(record.header, m_color);
    m_computer = record.header.computerLevels[m_color] > 0;
    const Position& position = record.game.positionAfter(eventCount);
    const bool isOnBoard = controller.hasBoard() && !controller.isIn<phase::Over>();
    m_onTurn = isOnBoard && position.side == m_color;
    watchRisk(record.game.sharedRules(),
              aids && isOnBoard ? std::optional(position) : std::nullopt);
    m_tally = tallyOf(record.game, m_color, eventCount);
    m_score = Wording::points(halfPoints);
    m_lost.clear();
    for (const PieceType type : tallyOf(record.game, opponentOf(m_color), eventCount).victims)
        m_lost << Wording::art({m_color, type});
    emit changed();
}

void PlayerModel::watchRisk(const SharedRules& rules, const std::optional<Position>& position) {
    if (std::exchange(m_watched, position) == position)
        return;
    if (!position) {
        m_riskJob.cancel();
        showRisk({});
        return;
    }
    const Position attack = m_onTurn ? withTurnFor(*position, opponentOf(m_color)) : *position;
    m_riskJob.start(
        [rules, attack](const LatestJob::StopFlag& stop) {
            return riskOf(*rules, attack, DefaultRiskWork, &stop);
        },
        [this](const Risk& risk) { showRisk(risk); });
}

void PlayerModel::showRisk(const Risk& risk) {
    const QString percent = Wording::percent(risk.chance);
    m_risk = risk.chance <= 0 ? QString() : risk.exact ? percent : tr("at least %1").arg(percent);
    m_inDanger = risk.chance >= DangerousRisk;
    emit riskChanged();
}

void PlayerModel::showTime(Milliseconds left) {
    m_timeIsLow = left < Wording::LowTime;
    if (std::exchange(m_time, Wording::time(left)) != m_time)
        emit timeChanged();
}

} // namespace hiki
