#include "app/models/play/risk_watch.h"

#include "app/models/play/player_model.h"
#include "engine/analysis/risk.h"
#include "engine/rules/apply.h"

namespace hiki {
namespace {

Position asAttackOn(Color king, const Position& position) {
    return position.side == king ? withTurnFor(position, opponentOf(king)) : position;
}

} // namespace

RiskWatch::RiskWatch(PlayerModel& white, PlayerModel& black) : m_players{{&white, &black}} {}

void RiskWatch::watch(const SharedRules& rules, const std::optional<Position>& position) {
    if (std::exchange(m_watched, position) == position)
        return;
    m_job.cancel();
    if (!position) {
        for (const Color king : Colors)
            m_players[king]->showRisk(0, true);
        return;
    }
    m_job.start(
        [rules, now = *position](const LatestJob::StopFlag& stop) {
            ByColor<Risk> risks;
            for (const Color king : Colors)
                risks[king] = riskOf(*rules, asAttackOn(king, now), DefaultRiskWork, &stop);
            return risks;
        },
        [this](const ByColor<Risk>& risks) {
            for (const Color king : Colors)
                m_players[king]->showRisk(risks[king].chance, risks[king].exact);
        });
}

} // namespace hiki
