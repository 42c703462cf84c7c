#pragma once

#include "app/threads/latest_job.h"
#include "engine/rules/action.h"
#include "engine/rules/rules.h"

namespace hiki {

class PlayerModel;

/// Keeps the two kings' risk up to date, off the UI thread.
class RiskWatch {
public:
    RiskWatch(PlayerModel& white, PlayerModel& black);

    /// With nothing, no risk is shown.
    void watch(const SharedRules& rules, const std::optional<Position>& position);

private:
    ByColor<PlayerModel*> m_players;
    std::optional<Position> m_watched;
    LatestJob m_job;
};

} // namespace hiki
