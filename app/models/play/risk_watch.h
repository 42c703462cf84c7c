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

/// The risk to the mover's king after `move`, if it is sharply higher than before. It answers
/// within a frame, from a lower bound where the exact figure would take longer.
std::optional<double> sharplyRaisedRisk(const Rules& rules, const Position& position, Action move);

} // namespace hiki
