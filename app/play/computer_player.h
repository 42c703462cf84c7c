#pragma once

#include "app/play/director.h"
#include "app/threads/latest_job.h"

namespace hiki {

/// The computer in a game. It thinks off the UI thread, on a copy of the game.
class ComputerPlayer final : public Director {
public:
    /// A side with level 0 is a person's.
    explicit ComputerPlayer(ByColor<int> levels) : m_levels(levels) {}

    bool actsIn(const Game& game) const override { return m_levels[game.position().side] > 0; }
    void decide(const Game& game, std::function<void(const Decision&)> act) override;
    void stop() override { m_job.cancel(); }
    bool isDeciding() const override { return m_job.isRunning(); }

private:
    ByColor<int> m_levels;
    LatestJob m_job;
};

} // namespace hiki
